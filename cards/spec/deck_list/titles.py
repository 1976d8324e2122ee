"""Tells a title or a heading from a misspelt card. In doubt it is a card, since that is never dropped."""

import re

from cards.spec.deck_list import words
from cards.spec.deck_list.lines import Line
from cards.spec.deck_list.names import CardNames
from cards.spec.deck_list.words import words_of
from cards.spec.folding import fold

_DECORATED = re.compile(r"^(==|--|\*\*|__|\[|~)|:\W*$")
_SUBTOTAL = re.compile(r"[(\[][0-9]+[^()\[\]]*[)\]]\W*$")
_YEAR = re.compile("20[0-9]{2}")
_DATE_OR_VERSION = re.compile(r"\b20[0-9]{2}\b|\b[0-9]+[./] ?[0-9]+[./]|\bv[0-9]")
_ENDING = re.compile(r"(?:\W|\bx)*[0-9]+\W*$", re.IGNORECASE)
_COMMENT_MARKS = (";", "--")  # Or an empty first cell and a bullet, if every card has one.
_TIMES = re.compile(r"[x×*]\s*[0-9]|[0-9]\s*[x×]", re.IGNORECASE)
# How like a card's name a line must be to count as a misspelling of it.
_ALIKE_IN_A_TITLE = 78
_ALIKE_AMONG_CARDS = 68


def is_heading(line: Line) -> bool:
    """Such as `Creatures (5)`, `Bytosti:` or `Total;15`."""
    found = words_of(line.text)
    if found - words.UNITS <= words.QUALITIES | {"ex"} and _has_a_cards_count(line):
        return False  # "3 Fire" is rather half the name of a card.
    return bool(found) and found <= words.HEADING


class Titles:
    """Judges the lines that name no card by how the list's cards are written."""

    def __init__(self, lines: list[Line], names: CardNames) -> None:
        cards = [line for line in lines if line.names_a_card and not _is_about_the_deck(line)]
        mentions = [mention for line in cards for mention in line.mentions]
        self._names = names
        self.first_card = cards[0].number if cards else 0
        self._last_card = cards[-1].number if cards else 0
        self._all_counted = all(mention.count for mention in mentions)
        self._group_words = (words.GROUPS | words.CARDS).difference(*(words_of(line.text) for line in cards))
        self._endings = {_ending(line) for line in cards}
        self._comment_marks = [
            mark for mark in _COMMENT_MARKS if any(mark not in line.text for line in cards)
        ]
        self._table = bool(cards) and cards[0].in_table

    def __contains__(self, line: Line) -> bool:
        if self._is_a_remark(line):
            return True
        if line.names_a_card:
            return _is_about_the_deck(line)
        mention, at_the_top = line.mentions[0], line.number < self.first_card
        if is_heading(line):
            return True
        if not words_of(line.text):  # A date above the cards, or a spreadsheet's sum below them.
            return self._all_counted and not self.first_card <= line.number <= self._last_card
        above_the_table = at_the_top and self._table and not line.in_table
        if above_the_table and not self._resembles_a_card(mention.name, leniently=True):
            return True
        if words_of(line.text) & words.DECK:
            alike = self._names.closest(mention.name, _ALIKE_IN_A_TITLE)
            return not (alike and words_of(alike.name) & words.DECK) and not _has_a_cards_count(line)
        set_apart = bool(_DECORATED.search(line.text) or _SUBTOTAL.search(line.text))
        if self._resembles_a_card(mention.name, leniently=set_apart or (at_the_top and self._all_counted)):
            return False
        if mention.count or line.ordinal:
            return self._number_is_no_count(line)
        return at_the_top or set_apart or (bool(self._last_card) and (self._all_counted or line.after_gap))

    def _is_a_remark(self, line: Line) -> bool:
        label, colon, _ = line.text.partition(":")
        if colon and fold(label) in words.LABELS and not self._names.find(label):
            return True
        return any(line.text.startswith(mark) and line.text.count(mark) == 1 for mark in self._comment_marks)

    def _resembles_a_card(self, name: str, *, leniently: bool) -> bool:
        if leniently:
            return bool(self._names.closest(name, _ALIKE_IN_A_TITLE))
        return bool(self._names.closest(name, _ALIKE_AMONG_CARDS) or self._names.overlapping(name))

    def _number_is_no_count(self, line: Line) -> bool:
        """As in `Summer 2025` or `Heavy hitters (4)`, above cards whose counts are written otherwise."""
        mention = line.mentions[0]
        if _TIMES.search(line.text) or not self._last_card:
            return False
        if _DATE_OR_VERSION.search(line.text) and not _has_a_cards_count(line):
            return True
        if not mention.count_follows:
            return False
        if words_of(line.text) & self._group_words:
            return True
        if _ending(line) in self._endings:
            return False
        return line.number < (self._last_card if _SUBTOTAL.search(line.text) else self.first_card)


def _ending(line: Line) -> str | None:
    """How a count after the name is written: the same for `Oak (3)` and `Carp (12)`."""
    found = line.mentions[0].count_follows and _ENDING.search(line.text)
    return re.sub(r"[0-9 ]", "", found[0]).lower() if found else None


def _is_about_the_deck(line: Line) -> bool:
    """Such as `Deck: Red Squirrel`, which names the deck after a card."""
    uncounted = all(mention.count is None for mention in line.mentions)
    return uncounted and bool(words_of(" ".join(line.ignored)) & words.DECK)


def _has_a_cards_count(line: Line) -> bool:
    """A number written as only a count is: in front of the name, unless it is a year, or with an x."""
    mention = line.mentions[0]
    if not mention.count or _YEAR.fullmatch(mention.count):
        return False
    return not mention.count_follows or bool(_TIMES.search(line.text))
