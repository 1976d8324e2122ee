"""Takes a list apart, line by line, into the cards that each line mentions."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cards.spec.deck_list import words
from cards.spec.deck_list.names import ALIKE, LOOSELY_ALIKE, CardNames, Likeness
from cards.spec.deck_list.phrases import Mention, bare_count, read_phrase
from cards.spec.deck_list.words import words_of
from cards.spec.folding import fold

SEPARATOR = re.compile(
    r"\s[-–—/+&<>←→]+\s|[:,;|\t()\[\]{}]|\s{2,}|\s(?:and|a|et)\s(?=[0-9])|\s(?=[0-9]+[x×]\s)"
)
_DELIMITERS = "\t;|,"
_ALIGNED = "  "  # Columns that are lined up with spaces.
# A spreadsheet's errors, such as #REF!, only look like comments.
_CELL_ERROR = r"""#(?:N/A|[A-Z/0]+[!?](?=["\t;,]|$))"""
_COMMENT = re.compile(rf"(?!{_CELL_ERROR})#|//|/\*")
_COMMENT_LINE = re.compile(rf"""[\s"';,]*({_COMMENT.pattern}|<!--|%|(?i:sep=))""")
_COMMENTED_OUT = re.compile(r"^[ \t]*(?:/\*.*?\*/|<!--.*?-->)|~~[0-9][^~\n]*~~", re.DOTALL | re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?<![^\t;,\n])"(?:[^"]|"")*(?<![\t;,\n])"(?![^\t;,\n])')
_MARKER = re.compile(r"([0-9]{1,4})[.)](?![0-9])|(?:[-*+] )?(?:\[[ xX]\]|(?:[a-z]|[ivx]+)[.)]|o(?=\t))\s+")
# Such as `3-4`, or what a spreadsheet has made of a number. Dice, such as `1d6`, are no count.
_SPOILT_COUNT = re.compile(rf"{_CELL_ERROR}|(?![0-9]*[dk](6|10|20)\b)[x×]?[0-9]|NaN$")


@dataclass
class Line:
    number: int
    text: str
    mentions: list[Mention]
    ignored: list[str] = field(default_factory=list)  # Further cells or remarks.
    ordinal: str | None = None  # A number in front that may only number the lines.
    vague_count: str | None = None  # A number in a column such as `#`, which may be no count.
    after_gap: bool = False
    in_table: bool = False  # Whether a header row said which column is which.

    @property
    def names_a_card(self) -> bool:
        return any(mention.cards for mention in self.mentions)


class _Header(NamedTuple):
    delimiter: str
    width: int
    names: list[int]
    counts: list[int]
    vague: list[int]


def read_lines(text: str, names: CardNames) -> Iterator[Line]:
    """Yield every line but empty ones, header rows, and comments other than `// Sideboard` and its like."""
    header, after_gap = None, False
    for number, record in _records(text):
        if not fold(record):
            after_gap = True
        elif found := _read_header(record, names):
            header = found
        elif not _COMMENT_LINE.match(record) or words.is_heading(record, words.MAIN | words.SIDEBOARD):
            line = header and _read_row(number, record, header, names)
            yield replace(line or read_line(number, record, names), after_gap=after_gap)
            after_gap = False


def read_line(number: int, text: str, names: CardNames) -> Line:
    text = text.strip()
    body, marker = _COMMENT.split(text)[0], _MARKER.match(text)
    ordinal = marker and marker[1]
    for phrase in () if ordinal else dict.fromkeys((body, text)):
        if (whole := read_phrase(phrase, names)).cards:
            comment = text[len(phrase) :]  # In "Oak #3" it may have been meant as the count.
            return Line(number, text, [whole], [comment] if not whole.count and bare_count(comment) else [])
    body = body[marker.end() :] if marker else body
    line = Line(number, text, [read_phrase(body, names)], ordinal=ordinal)
    return line if line.names_a_card else _split(line, body, names)


def _records(text: str) -> Iterator[tuple[int, str]]:
    """Yield the lines with their numbers. A quoted cell that runs over several lines joins them."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = "\n".join(unicodedata.normalize("NFKC", visible).splitlines())
    text = _COMMENTED_OUT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    number = 1
    for record in _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        yield number, record.replace("\r", " ")
        number += 1 + record.count("\r")


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == _ALIGNED:
        return re.split(" {2,}", text.strip())
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]


def _read_header(text: str, names: CardNames) -> _Header | None:
    for delimiter in (*_DELIMITERS, _ALIGNED):
        cells = _cells(text, delimiter)
        headings = {column: words_of(cell) for column, cell in enumerate(cells) if cell}
        counts = [column for column in headings if words.COUNT_HEADING.search(fold(cells[column]))]
        named = [
            column for column in headings if headings[column] & words.NAME_COLUMN and column not in counts
        ]
        if (
            named
            and len(headings) > 1
            and (counts or any(headings[each] <= words.NAME_COLUMN for each in named))
        ):
            vague = [column for column, cell in enumerate(cells) if cell.lower() in words.VAGUE_HEADINGS]
            counts = counts or [column for column in headings if fold(cells[column]) in words.TALLIES]
            has_values = any(bare_count(cell) or read_phrase(cell, names).cards for cell in cells)
            return None if has_values else _Header(delimiter, len(cells), named, counts, vague)
    return None


def _read_row(number: int, text: str, header: _Header, names: CardNames) -> Line | None:
    """Read the columns of names and counts alone. Return None for a line that does not follow the header."""
    cells = dict(enumerate(_cells(text, header.delimiter)))
    if len(cells) > header.width and read_phrase(text, names).cards:  # A name has an unquoted comma.
        return None
    if len(header.names) > 1 and len(header.counts) > 1:  # Tables stand side by side.
        return None
    written = [cells[column] for column in header.names if words_of(cells.get(column, ""))]
    # Spaces do not show an empty cell, so an aligned row must have them all.
    if not written or len(cells) < (header.width if header.delimiter == _ALIGNED else 2):
        return None
    mention = max((read_phrase(name, names) for name in written), key=lambda each: bool(each.cards))
    count, *further = [cells.get(column, "") for column in header.counts] or [""]
    mention = replace(mention, count=bare_count(count) or count or mention.count)
    line = Line(number, text.strip(), [mention], list(filter(None, further)), in_table=True)
    if not header.counts and not mention.count:
        numbers = (bare_count(cells.get(column, "")) for column in reversed(header.vague))
        line.vague_count = next(filter(None, numbers), None)
    return line


def _split(line: Line, body: str, names: CardNames) -> Line:
    """Read a line that is more than a name and a count: columns, a remark, or several cards."""
    splits = [_cells(body, delimiter) for delimiter in _DELIMITERS if delimiter in body]
    readings = [_read_cells(line, cells, names) for cells in [*splits, SEPARATOR.split(body)]]
    known = [reading for reading in readings if reading.names_a_card]
    if not known:
        return readings[0] if splits else line
    best = min(known, key=lambda reading: sum(not mention.cards for mention in reading.mentions))
    # "Aria, the Quen" is a misspelling of one card, and not another card with a remark.
    return line if _is_another(names.alike(line.mentions[0].name), best.mentions) else best


def _read_cells(line: Line, cells: list[str], names: CardNames) -> Line:
    cells = [cell.strip() for cell in cells if fold(cell)]
    numbers = [count for cell in cells if (count := bare_count(cell))]
    phrases = {cell: read_phrase(cell, names) for cell in cells if not bare_count(cell)}
    named = [cell for cell in cells if cell in phrases and phrases[cell].cards]
    if not named:
        first = max(phrases.values(), key=lambda each: bool(names.alike(each.name)), default=Mention(""))
        return replace(line, mentions=[replace(first, count=first.count or next(iter(numbers), None))])
    # A second name in brackets is a remark, and an id beside its name is one card, not two.
    named[1:] = [cell for cell in named[1:] if phrases[cell].count or f"({cell})" not in line.text]
    mentions = [phrases[cell] for cell in named]
    if numbers or len(set(cells)) == len(cells):
        counted = {mention.cards for mention in mentions if mention.count}
        kept = (mention for mention in mentions if mention.count or mention.cards not in counted)
        mentions = list({(mention.cards, mention.count): mention for mention in kept}.values())
    strays = [each for each in phrases.values() if not each.cards and _is_a_card(each, mentions, names)]
    ignored = [cell for cell, phrase in phrases.items() if cell not in named and phrase not in strays]
    has_ordinal = len(numbers) > sum(not mention.count for mention in mentions) and bare_count(cells[0])
    ordinal = numbers.pop(0) if has_ordinal else line.ordinal
    if not numbers and not mentions[0].count:  # A spoilt count is refused, rather than taken as 1.
        numbers = [cell for cell in ignored if _SPOILT_COUNT.match(cell) or fold(cell) in words.NUMERALS][:1]
    counts = iter(numbers)
    mentions = [replace(mention, count=mention.count or next(counts, None)) for mention in mentions]
    return replace(line, mentions=mentions + strays, ignored=[*ignored, *counts], ordinal=ordinal)


def _is_a_card(phrase: Mention, beside: list[Mention], names: CardNames) -> bool:
    """Tell an unknown card from a remark: it is counted like its neighbours, or it resembles another card."""
    is_counted = beside[0].count and phrase.count and not phrase.count_follows and phrase.name[1:2].isalpha()
    alike = names.alike(phrase.name, LOOSELY_ALIKE if any(map(str.isdigit, phrase.name)) else ALIKE)
    return bool(is_counted or _is_another(alike, beside)) and not words_of(phrase.name) <= words.HEADING


def _is_another(alike: Likeness | None, beside: list[Mention]) -> bool:
    return alike is not None and all(alike.card not in mention.cards for mention in beside)
