"""Turns the lines of a list into a deck, with a note for whatever was skipped or is wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise

from cards.spec.deck_list.lines import Line, different_cells, read_line, read_lines
from cards.spec.deck_list.names import FAINTLY_ALIKE, CardNames
from cards.spec.deck_list.phrases import Mention, bare_count, whole_number
from cards.spec.deck_list.titles import Titles, is_heading
from cards.spec.deck_list.words import words_of
from cards.spec.deck_shape import list_order

MOST_CARDS = 999  # Far beyond any format, so that a deck which is too large can still be read and trimmed.
MOST_CHARACTERS = 50_000
MOST_LINES = 1_000
_MOST_CELLS = 1_500  # Different ones. Each that is no card is compared with every name.
_LONGEST_LINE = 1_000
_MOST_OTHER_LINES = 200  # That name no card. They take the longest to read.
_LABEL = re.compile(r"^(deck|name|balíček|název|nom)\s*:", re.IGNORECASE)


class Remark(Enum):
    # Errors
    EMPTY = auto()
    TOO_LONG = auto()
    TOO_WIDE = auto()
    NO_LIST = auto()
    LINE_TOO_LONG = auto()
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
    """The deck is to be used only if there are no errors."""
    if excess := _excess(text):
        return DeckList(errors=[excess])
    lines, others = [], 0
    for line in read_lines(text, names):
        lines.append(line)
        if (others := others + (not line.names_a_card)) > _MOST_OTHER_LINES:
            return DeckList(errors=[Note(Remark.NO_LIST, line.number)])
    lines = _joined_with_counts(lines)
    titles, deck = Titles(lines, names), DeckList()
    lines = _without_dashes(lines)
    numbered = _are_numbered(lines)
    for line in lines:
        if not line.names_a_card and other_games and read_line(0, line.text, other_games).names_a_card:
            deck.errors.append(Note(Remark.OTHER_GAME, line.number, line.text))
        elif line in titles:
            _skip(deck, line, is_title=line.number < titles.first_card and not is_heading(line))
        else:
            _take(deck, line if numbered else _counted_by_ordinal(deck, line), names)
    if not deck.cards and not deck.errors:
        deck.errors.append(Note(Remark.EMPTY))
    return deck


def write_list(cards: Mapping[str, int], names: CardNames, language: str = "en") -> str:
    """With names in that language, or the id where the name would be read back as something else."""
    lines = []
    for card in sorted(cards, key=lambda card: list_order(names.cards[card])):
        count = cards[card]
        line = f"{count} {names.cards[card].name.in_language(language)}"
        mentions = [(mention.cards, mention.count) for mention in read_line(0, line, names).mentions]
        lines.append(line if mentions == [((card,), str(count))] else f"{count} {card}")
    return "".join(f"{line}\n" for line in lines)


def _excess(text: str) -> Note | None:
    lines = text.splitlines()
    if len(text) > MOST_CHARACTERS or sum(any(map(str.isalnum, line)) for line in lines) > MOST_LINES:
        return Note(Remark.TOO_LONG)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            return Note(Remark.LINE_TOO_LONG, number)
    return Note(Remark.TOO_WIDE) if different_cells(lines) > _MOST_CELLS else None


def _joined_with_counts(lines: list[Line]) -> list[Line]:
    """A table copied from a web page may have each cell on a line of its own."""
    cards = [index for index, line in enumerate(lines) if line.names_a_card]
    counts = [index for index, line in enumerate(lines) if not line.names_a_card and bare_count(line.text)]
    uncounted = all([mention.count for mention in lines[index].mentions] == [None] for index in cards)
    beside = counts in ([index - 1 for index in cards], [index + 1 for index in cards])
    if not (uncounted and beside and len(cards) > 1):
        return lines
    for card, count in zip(cards, counts, strict=True):
        lines[card].mentions[0] = replace(lines[card].mentions[0], count=bare_count(lines[count].text))
    return [line for index, line in enumerate(lines) if index not in counts]


def _without_dashes(lines: list[Line]) -> list[Line]:
    """In `-3 Oak` or `Oak -3` the dash is punctuation if every card has one, and otherwise a minus."""
    cards = [line for line in lines if line.names_a_card]
    if len(cards) > 1 and all(re.search(r"^-|\w -[0-9]", line.text) for line in cards):
        for line in cards:
            first = line.mentions[0]
            line.mentions[0] = replace(first, count=first.count and first.count.removeprefix("-"))
    return lines


def _are_numbered(lines: Iterable[Line]) -> bool:
    """Whether the numbers in front run on, as in `1.`, `2.`, `3.`, perhaps starting again under a heading."""
    numbers = [whole_number(line.ordinal) for line in lines if line.ordinal]
    steps = all(
        after == 1 or (before is not None and after == before + 1) for before, after in pairwise(numbers)
    )
    return bool(numbers) and numbers[0] in (0, 1) and steps


def _counted_by_ordinal(deck: DeckList, line: Line) -> Line:
    """A number in front that does not number the lines is the count, unless the name has its own."""
    mention = line.mentions[0]
    if not line.ordinal or (mention.count and re.match(r"[0-9]+[.)]", line.text)):
        return line
    deck.warnings.append(Note(Remark.CHOSE_COUNT, line.number, line.text, line.ordinal))
    return replace(line, mentions=[replace(mention, count=line.ordinal), *line.mentions[1:]], ordinal=None)


def _skip(deck: DeckList, line: Line, *, is_title: bool) -> None:
    deck.warnings.append(Note(Remark.TITLE, line.number, line.text))
    if is_title and not deck.title and words_of(line.text):
        deck.title = _LABEL.sub("", line.text).strip(' \t;,|:"=*_~-[]')


def _take(deck: DeckList, line: Line, names: CardNames) -> None:
    deck.warnings += _warnings(line)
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


def _warnings(line: Line) -> Iterator[Note]:
    count = line.mentions[0].count
    if line.ignored:
        yield Note(Remark.IGNORED, line.number, ", ".join(line.ignored))
    if line.in_table and line.names_a_card and count is None:
        yield Note(Remark.NO_COUNT, line.number, line.text)
    if line.ordinal and count and not re.match(r"[0-9]+[.)]", line.text):
        yield Note(Remark.CHOSE_COUNT, line.number, line.text, count)


def _not_one_card(line: Line, mention: Mention, names: CardNames) -> Note:
    name = mention.name.strip(' \t;,|:"-–—•*×(') or line.text
    if mention.cards:
        return Note(Remark.AMBIGUOUS, line.number, name, ", ".join(mention.cards))
    if not words_of(mention.name):
        return Note(Remark.NO_NAME, line.number, line.text)
    alike = names.closest(name, 80) or names.overlapping(name) or names.closest(name, FAINTLY_ALIKE)
    return (
        Note(Remark.MISSPELT, line.number, name, alike.name)
        if alike
        else Note(Remark.UNKNOWN, line.number, name)
    )
