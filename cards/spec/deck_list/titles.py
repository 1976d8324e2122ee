"""Tells a title or a heading from a misspelt card. In doubt it is a card, since that is never dropped."""

import re

from cards.spec.deck_list import words
from cards.spec.deck_list.lines import Line
from cards.spec.deck_list.names import ALIKE, LOOSELY_ALIKE, CardNames
from cards.spec.deck_list.words import words_of
from cards.spec.folding import fold

_SUBTOTAL = re.compile(r"[(\[][0-9]+[^()\[\]]*[)\]]\W*$")
_SET_APART = re.compile(rf"^(==|--|\*\*|__|\[|~)|:\W*$|{_SUBTOTAL.pattern}")
_DATE_OR_VERSION = re.compile(r"\b20[0-9]{2}\b|\b[0-9]+[./] ?[0-9]+[./]|\bv[0-9]")
_TIMES = re.compile(r"[x×*]\s*[0-9]|[0-9]\s*[x×]", re.IGNORECASE)
_ENDING = re.compile(r"(?:\W|\bx)*[0-9]+\D*$", re.IGNORECASE)


class Titles:
    """Judges the lines that name no card by how the list's cards are written."""

    def __init__(self, lines: list[Line], names: CardNames) -> None:
        self._names = names
        self._cards = [line for line in lines if line.names_a_card and not _is_named_after_a_card(line)]
        self.first_card, self._last_card = (self._cards[end].number if self._cards else 0 for end in (0, -1))
        self._all_counted = all(mention.count for line in self._cards for mention in line.mentions)
        self._endings = {_ending(line) for line in self._cards}

    def __contains__(self, line: Line) -> bool:
        mention, found, at_the_top = line.mentions[0], words_of(line.text), line.number < self.first_card
        if self._is_a_remark(line):
            return True
        if line.names_a_card:
            return _is_named_after_a_card(line)
        if not found:  # This is a date above the cards, or a spreadsheet's sum below them.
            return self._all_counted and not self.first_card <= line.number <= self._last_card
        if found <= words.HEADING:  # Yet "3 Fire" is rather half the name of a card.
            return not (found - words.UNITS <= words.QUALITIES | {"ex"} and _has_a_cards_count(line))
        set_apart = bool(_SET_APART.search(line.text))
        like_a_title = set_apart or (at_the_top and self._all_counted)
        alike = self._names.alike(mention.name, ALIKE if like_a_title else LOOSELY_ALIKE)
        if (found & words.DECK) - words_of(alike.name if alike else ""):
            return not _has_a_cards_count(line)
        if alike or not self._cards:
            return not alike and set_apart and not mention.count
        if at_the_top and self._cards[0].in_table and not line.in_table:
            return True
        if mention.count or line.ordinal:
            return not _has_a_cards_count(line) and self._number_is_no_count(line)
        return at_the_top or set_apart or self._all_counted or line.after_gap

    def _is_a_remark(self, line: Line) -> bool:
        label, colon, _ = line.text.partition(":")
        if colon and fold(label) in words.LABELS and not self._names.find(label):
            return True
        if line.text.startswith("Name ") and not line.names_a_card:  # Arena's exports name the deck so.
            return line.number < self.first_card
        # A mark that every card has too is a bullet, or an empty first cell.
        marks = [mark for mark in (";", "--") if line.text.startswith(mark) and line.text.count(mark) == 1]
        return any(mark not in card.text for mark in marks for card in self._cards)

    def _number_is_no_count(self, line: Line) -> bool:
        """Recognise `Summer 2025`, and `Heavy hitters (4)` above cards whose counts are written otherwise."""
        if _DATE_OR_VERSION.search(line.text) or words_of(line.mentions[0].name) & words.GROUPS:
            return True
        is_a_subtotal = _SUBTOTAL.search(line.text) or words_of(line.text) & words.CARDS
        above = line.number < (self._last_card if is_a_subtotal else self.first_card)
        return above and line.mentions[0].count_follows and _ending(line) not in self._endings


def _ending(line: Line) -> str | None:
    """Return how a count after the name is written, which is the same for `Oak (3)` and `Carp (12)`."""
    found = line.mentions[0].count_follows and _ENDING.search(line.text)
    return re.sub(r"[0-9 ]", "", found[0]).lower() if found else None


def _is_named_after_a_card(line: Line) -> bool:
    """Recognise a title such as `Deck: Red Squirrel`."""
    uncounted = all(mention.count is None for mention in line.mentions)
    return uncounted and bool(words_of(" ".join(line.ignored)) & words.DECK)


def _has_a_cards_count(line: Line) -> bool:
    """Recognise a number that can only be a count: one with an x, or one before the name that is no year."""
    mention = line.mentions[0]
    if not mention.count or _DATE_OR_VERSION.fullmatch(mention.count):
        return False
    return not mention.count_follows or bool(_TIMES.search(line.text))
