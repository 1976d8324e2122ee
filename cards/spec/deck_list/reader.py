"""Turns the lines of a list into a deck, with a note for whatever was skipped or is wrong."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from cards.spec.deck_list.lines import SEPARATOR, Line, read_line, read_lines
from cards.spec.deck_list.names import FAINTLY_ALIKE, CardNames
from cards.spec.deck_list.phrases import Mention, bare_count, whole_number
from cards.spec.deck_list.titles import Titles
from cards.spec.deck_list.words import HEADING, MAIN, SIDEBOARD, is_heading, words_of
from cards.spec.deck_shape import list_order

MOST_CARDS = 999  # Far beyond any format, so that a deck which is too large can still be read and trimmed.
MOST_CHARACTERS = 50_000
MOST_LINES = 1_000
_MOST_CELLS = 1_500  # Different ones. Each that is no card is compared with every name.
_LONGEST_LINE = 1_000
_MOST_OTHER_LINES = 200  # That name no card. They take the longest to read.
_MOST_VAGUE_COPIES = 20  # Larger numbers under `Number` are more likely a collector's.
_LABEL = re.compile(r"^(deck|name|balíček|název|nom)\s*:|^name (?!of )", re.IGNORECASE)
_MARKUP = re.compile(
    r"\s*(?:(?P<HTML><!doctype html|<html)|(?P<XML><\?xml|<\w[^<>]*>\s*<)|(?P<RTF>{\\rtf))", re.IGNORECASE
)


class Remark(Enum):
    # Errors
    EMPTY = auto()
    TOO_LONG = auto()
    TOO_WIDE = auto()
    NO_LIST = auto()
    LINE_TOO_LONG = auto()
    MARKUP = auto()
    UNKNOWN = auto()
    MISSPELT = auto()
    OTHER_GAME = auto()
    AMBIGUOUS = auto()
    NO_NAME = auto()
    BAD_COUNT = auto()
    TOO_MANY = auto()
    # Warnings
    TITLE = auto()
    IGNORED = auto()
    ZERO = auto()
    SIDEBOARD = auto()
    NO_COUNT = auto()
    CHOSE_COUNT = auto()
    CODE_PAGE = auto()


@dataclass(frozen=True)
class Note:
    remark: Remark
    line: int = 0
    text: str = ""
    detail: str = ""  # A suggested name, the ids to choose from, or a count.


@dataclass
class DeckList:
    cards: Counter[str] = field(default_factory=Counter)  # By id.
    title: str = ""
    errors: list[Note] = field(default_factory=list)
    warnings: list[Note] = field(default_factory=list)


def read_list(text: str, names: CardNames, other_games: CardNames | None = None) -> DeckList:
    """Read a list into a deck, which is to be used only if it has no errors."""
    if error := _whole_list_error(text):
        return DeckList(errors=[error])
    deck, lines, others = DeckList(), [], 0
    for line in read_lines(text, names):
        lines.append(line)
        if (others := others + (not line.names_a_card)) > _MOST_OTHER_LINES:
            return DeckList(errors=[Note(Remark.NO_LIST, line.number)])
    lines = _joined_with_counts(list(_without_the_sideboard(deck, lines, names)))
    _settle_vague_counts(deck, [line for line in lines if line.vague_count and line.names_a_card])
    titles, numbered = Titles(lines, names), _are_numbered(lines)
    _drop_dashes([line for line in lines if line.names_a_card])
    for line in lines:
        if not line.names_a_card and other_games and read_line(0, line.text, other_games).names_a_card:
            deck.errors.append(Note(Remark.OTHER_GAME, line.number, line.text))
        elif line in titles:
            deck.warnings.append(Note(Remark.TITLE, line.number, line.text))
            if not deck.title and line.number < titles.first_card and not words_of(line.text) <= HEADING:
                deck.title = _LABEL.sub("", line.text).strip(' \t;,|:"=*_~-[]')
        else:
            _settle_ordinal(deck, line, numbered=numbered)
            _take(deck, line, names)
    deck.warnings.sort(key=lambda note: note.line)
    if not deck.cards and not deck.errors:
        deck.errors.append(Note(Remark.EMPTY))
    return deck


def write_list(cards: Mapping[str, int], names: CardNames, language: str = "en") -> str:
    """Write a list with names in that language, or with the id where a name would be misread."""
    lines = []
    for card in sorted(cards, key=lambda card: list_order(names.cards[card])):
        count = cards[card]
        line = f"{count} {names.cards[card].name.in_language(language)}"
        mentions = [(mention.cards, mention.count) for mention in read_line(0, line, names).mentions]
        lines.append(line if mentions == [((card,), str(count))] else f"{count} {card}")
    return "".join(f"{line}\n" for line in lines)


def _whole_list_error(text: str) -> Note | None:
    lines = text.splitlines()
    if markup := _MARKUP.match(text[:_LONGEST_LINE]):
        return Note(Remark.MARKUP, detail=markup.lastgroup or "")
    if len(text) > MOST_CHARACTERS or sum(bool(line.strip(' \t;,"')) for line in lines) > MOST_LINES:
        return Note(Remark.TOO_LONG)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            return Note(Remark.LINE_TOO_LONG, number)
    cells = {cell for line in lines for cell in SEPARATOR.split(unicodedata.normalize("NFKC", line))}
    return Note(Remark.TOO_WIDE) if len(cells) > _MOST_CELLS else None


def _without_the_sideboard(deck: DeckList, lines: list[Line], names: CardNames) -> Iterator[Line]:
    """Leave out the lines under a heading such as `Sideboard`, and those marked as in `SB: 2 Oak`."""
    outside = False
    for line in lines:
        if is_heading(line.text, MAIN | SIDEBOARD) and not line.names_a_card:
            outside = is_heading(line.text, SIDEBOARD)
        marks = [cell for cell in SEPARATOR.split(line.text) if is_heading(cell, SIDEBOARD)]
        if outside or any(not names.find(mark) for mark in marks):
            deck.warnings.append(Note(Remark.SIDEBOARD, line.number, line.text))
        else:
            yield line


def _joined_with_counts(lines: list[Line]) -> list[Line]:
    """Join cards to counts on the next or previous line, as in a table copied from a web page."""
    cards = [index for index, line in enumerate(lines) if line.names_a_card]
    counts = [index for index, line in enumerate(lines) if not line.names_a_card and bare_count(line.text)]
    uncounted = all([mention.count for mention in lines[index].mentions] == [None] for index in cards)
    beside = counts in ([index - 1 for index in cards], [index + 1 for index in cards])
    if not (uncounted and beside and len(cards) > 1):
        return lines
    for card, count in zip(cards, counts, strict=True):
        lines[card].mentions[0].count = bare_count(lines[count].text)
    return [line for index, line in enumerate(lines) if index not in counts]


def _settle_vague_counts(deck: DeckList, rows: list[Line]) -> None:
    """Take a column such as `#` for the counts, unless its numbers are large or run 1, 2, 3."""
    numbers = [whole_number(row.vague_count or "") or 0 for row in rows]
    if numbers != list(range(1, len(rows) + 1)) and max(numbers) <= _MOST_VAGUE_COPIES:
        for row in rows:
            row.mentions[0].count = row.vague_count
            deck.warnings.append(Note(Remark.CHOSE_COUNT, row.number, row.text, row.vague_count or ""))


def _drop_dashes(cards: list[Line]) -> None:
    """Take the dash in `-3 Oak` or `Oak -3` for punctuation rather than a minus if every card has one."""
    if len(cards) > 1 and all(re.search(r"^-|\w -[0-9]", line.text) for line in cards):
        for first in (line.mentions[0] for line in cards):
            first.count = first.count and first.count.removeprefix("-")


def _are_numbered(lines: Iterable[Line]) -> bool:
    """Return whether the numbers in front run on, as in `1.`, `2.`, perhaps anew under a heading."""
    numbers = [whole_number(line.ordinal) for line in lines if line.ordinal]
    steps = all(
        after == 1 or (before is not None and after == before + 1) for before, after in pairwise(numbers)
    )
    return bool(numbers) and numbers[0] in (0, 1) and steps


def _settle_ordinal(deck: DeckList, line: Line, *, numbered: bool) -> None:
    """Take a number in front as the count, unless it numbers the lines or is `1.` before another count."""
    mention, in_a_cell = line.mentions[0], not re.match(r"[0-9]+[.)]", line.text)
    is_the_count = not numbered and (in_a_cell or not mention.count)
    if line.ordinal and is_the_count:
        mention.count = line.ordinal
    if line.ordinal and mention.count and (is_the_count or in_a_cell):
        deck.warnings.append(Note(Remark.CHOSE_COUNT, line.number, line.text, mention.count))


def _take(deck: DeckList, line: Line, names: CardNames) -> None:
    if line.ignored:
        deck.warnings.append(Note(Remark.IGNORED, line.number, ", ".join(line.ignored)))
    if line.in_table and line.names_a_card and line.mentions[0].count is None:
        deck.warnings.append(Note(Remark.NO_COUNT, line.number, line.text))
    for mention in line.mentions:
        count = 1 if mention.count is None else whole_number(mention.count)
        if len(mention.cards) != 1:
            deck.errors.append(_not_one_card(line, mention, names))
        elif count is None:
            deck.errors.append(Note(Remark.BAD_COUNT, line.number, line.text, mention.count or ""))
        elif deck.cards.total() + count > MOST_CARDS:
            deck.errors.append(Note(Remark.TOO_MANY, line.number, line.text))
        elif count:
            deck.cards[mention.cards[0]] += count
        else:
            deck.warnings.append(Note(Remark.ZERO, line.number, line.text))


def _not_one_card(line: Line, mention: Mention, names: CardNames) -> Note:
    name = mention.name.strip(' \t;,|:"-–—•*×(') or line.text
    if mention.cards:
        return Note(Remark.AMBIGUOUS, line.number, name, ", ".join(mention.cards))
    if not words_of(mention.name):
        return Note(Remark.NO_NAME, line.number, line.text)
    if alike := names.alike(name, FAINTLY_ALIKE):
        return Note(Remark.MISSPELT, line.number, name, alike.name)
    return Note(Remark.UNKNOWN, line.number, name)
