"""Takes a list apart, line by line, into the cards that each line mentions."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cards.spec.deck_list import words
from cards.spec.deck_list.names import CardNames
from cards.spec.deck_list.phrases import Mention, bare_count, read_phrase
from cards.spec.deck_list.words import words_of
from cards.spec.folding import fold

_DELIMITERS = "\t;|,"
_ALIGNED = "  "  # Columns that are lined up with spaces.
# A spreadsheet's errors, such as #REF!, only look like comments.
_CELL_ERROR = r"""#(?:N/A|[A-Z/0]+[!?](?=["\t;,]|$))"""
_NOT_A_CARD = re.compile(rf"""[\s"';,]*((?!{_CELL_ERROR})#|//|/\*|<!--|%|(?i:sep=))""")
_COMMENT = re.compile(rf"(?!{_CELL_ERROR})#|//|/\*")
_BLOCK_COMMENTS = {"/*": "*/", "<!--": "-->"}
_STRUCK_OUT = re.compile(r"~~[0-9][^~]*~~")
_SPOILT_COUNT = re.compile(rf"{_CELL_ERROR}|(?![0-9]*[dk](6|10|20)\b)[x×]?[0-9]|NaN$")
_BULLET = re.compile(r"(?:[-*+] )?(?:\[[ xX]\]|(?:[a-z]|[ivx]+)[.)]|o(?=\t))\s+")
_ORDINAL = re.compile(r"([0-9]{1,4})[.)](?![0-9])")
_ASIDES = re.compile(
    r"\s[-–—/+&<>←→]+\s|[:,;|\t()\[\]{}]|\s{2,}|\s(?:and|a|et)\s(?=[0-9])|\s(?=[0-9]+[x×]\s)"
)
_OPEN_CELL = re.compile(r'(?:^|[\t;,])"(?:[^"]|"")*$')
_CLOSED_CELL = re.compile(r'(?:[^"]|"")*(?<![\t;,])"(?:[\t;,]|$)')
_MOST_LINES_IN_A_CELL = 20
_ALIKE = 80


@dataclass
class Line:
    number: int
    text: str
    mentions: list[Mention]
    ignored: list[str] = field(default_factory=list)  # Further cells or remarks.
    ordinal: str | None = None  # A number in front that may only number the lines.
    after_gap: bool = False
    in_table: bool = False  # Whether a header row said which column is which.

    @property
    def names_a_card(self) -> bool:
        return any(mention.cards for mention in self.mentions)


@dataclass(frozen=True)
class _Header:
    delimiter: str
    width: int
    names: list[int]
    counts: list[int]
    other_numbers: list[int]


def read_lines(text: str, names: CardNames) -> Iterator[Line]:
    """Every line but the empty ones, comments and header rows."""
    header, after_gap = None, False
    for number, record in _records(text):
        if not fold(record):
            after_gap = True
        elif found := _read_header(record, names):
            header = found
        elif not _NOT_A_CARD.match(record):
            line = header and _read_row(number, record, header, names)
            yield replace(line or read_line(number, record, names), after_gap=after_gap)
            after_gap = False


def read_line(number: int, text: str, names: CardNames) -> Line:
    text = text.strip()
    body = _COMMENT.split(text)[0]
    for phrase in (text, body) if body == text else (body, text):
        if (whole := read_phrase(phrase, names)).cards and not _ORDINAL.match(text):
            comment = text[len(phrase) :]  # In "Oak #3" it may have been meant as the count.
            return Line(number, text, [whole], [comment] if not whole.count and bare_count(comment) else [])
    ordinal = _ORDINAL.match(body)
    if marker := ordinal or _BULLET.match(body):
        body = body[marker.end() :]
    line = Line(number, text, [read_phrase(body, names)], ordinal=ordinal[1] if ordinal else None)
    return line if line.names_a_card else _split(line, body, names)


def different_cells(lines: list[str]) -> int:
    return len({cell for line in lines for cell in _ASIDES.split(unicodedata.normalize("NFKC", line))})


def _records(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without invisible characters. A quoted cell may run over several."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    lines = _uncommented(unicodedata.normalize("NFKC", visible).splitlines())
    index = 0
    while index < len(lines):
        length = 1
        if _OPEN_CELL.search(lines[index]):
            following = lines[index + 1 : index + _MOST_LINES_IN_A_CELL]
            closing = next((line for line in following if '"' in line.replace('""', "")), "")
            if _CLOSED_CELL.match(closing):
                length = following.index(closing) + 2
        yield index + 1, " ".join(lines[index : index + length])
        index += length


def _uncommented(lines: list[str]) -> list[str]:
    """Without what is struck out, or inside a comment of several lines. One that never ends is not one."""
    lines = [_STRUCK_OUT.sub("", line) for line in lines]
    for opening, closing in _BLOCK_COMMENTS.items():
        first = None
        for index, line in enumerate(lines):
            if first is None and line.lstrip().startswith(opening):
                first = index
            if first is not None and closing in line:
                lines[first : index + 1] = [""] * (index - first) + [line.partition(closing)[2]]
                first = None
    return lines


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == _ALIGNED:
        return re.split(" {2,}", text.strip())
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]


def _read_header(text: str, names: CardNames) -> _Header | None:
    for delimiter in (*_DELIMITERS, _ALIGNED):
        cells = _cells(text, delimiter)
        if sum(map(bool, cells)) < 2 or any(
            bare_count(cell) or read_phrase(cell, names).cards for cell in cells
        ):
            continue
        counts = _columns(cells, words.COUNT_COLUMN)
        named = [column for column in _columns(cells, words.NAME_COLUMN) if column not in counts]
        if named and (counts or any(words_of(cells[column]) <= words.NAME_COLUMN for column in named)):
            return _Header(delimiter, len(cells), named, counts, _columns(cells, words.OTHER_NUMBER_COLUMN))
    return None


def _columns(cells: list[str], titles: frozenset[str]) -> list[int]:
    return [column for column, cell in enumerate(cells) if words_of(cell) & titles]


def _read_row(number: int, text: str, header: _Header, names: CardNames) -> Line | None:
    """None if the row does not follow its header, as a heading or a pasted line would not."""
    cells = dict(enumerate(_cells(text, header.delimiter)))
    if len(cells) > header.width and read_phrase(text, names).cards:  # A name with an unquoted comma.
        return None
    if header.delimiter == _ALIGNED and len(cells) != header.width:  # Spaces do not show an empty cell.
        return None
    line = Line(number, text.strip(), [], in_table=True)
    if len(header.counts) != 1:
        kept = [cell for column, cell in cells.items() if column not in header.other_numbers]
        line = _read_cells(line, kept, names)
        return line if line.names_a_card else None
    written = [cells[column] for column in header.names if words_of(cells.get(column, ""))]
    count = cells.get(header.counts[0], "")
    if not written or len(cells) < 2:
        return None
    mentions = [read_phrase(name, names) for name in written]
    mention = next((mention for mention in mentions if mention.cards), mentions[0])
    return replace(line, mentions=[replace(mention, count=bare_count(count) or count or mention.count)])


def _split(line: Line, body: str, names: CardNames) -> Line:
    """Read a line that is more than a name and a count: columns, a remark, or several cards."""
    splits = [_cells(body, delimiter) for delimiter in _DELIMITERS if delimiter in body]
    readings = [_read_cells(line, cells, names) for cells in [*splits, _ASIDES.split(body)]]
    known = [reading for reading in readings if reading.names_a_card]
    if not known:
        return readings[0] if splits else line
    best = min(known, key=lambda reading: sum(not mention.cards for mention in reading.mentions))
    # "Aria, the Quen" is a misspelling of one card, and not another card with a remark.
    alike = names.closest(line.mentions[0].name, _ALIKE)
    return line if alike and all(alike.card not in mention.cards for mention in best.mentions) else best


def _read_cells(line: Line, cells: list[str], names: CardNames) -> Line:
    cells = [cell.strip() for cell in cells if fold(cell)]
    numbers = [count for cell in cells if (count := bare_count(cell))]
    phrases = {cell: read_phrase(cell, names) for cell in cells if not bare_count(cell)}
    named = [cell for cell in cells if cell in phrases and phrases[cell].cards]
    remarks = [cell for cell in named[1:] if not phrases[cell].count and f"({cell})" in line.text]
    mentions = [phrases[cell] for cell in named if cell not in remarks]
    if numbers or len(set(cells)) == len(cells):  # An id beside its name is one card, not two.
        mentions = _each_once(mentions)
    unknown = {cell: phrase for cell, phrase in phrases.items() if not phrase.cards}
    if not mentions:
        likeliest = max(unknown.values(), key=lambda phrase: _score(phrase, names), default=Mention(""))
        return replace(
            line, mentions=[replace(likeliest, count=likeliest.count or next(iter(numbers), None))]
        )
    strays = {
        cell: phrase for cell, phrase in unknown.items() if _is_meant_as_a_card(phrase, mentions, names)
    }
    ignored = [cell for cell in unknown if cell not in strays] + remarks
    ordinal = line.ordinal
    uncounted = [index for index, mention in enumerate(mentions) if mention.count is None]
    if len(numbers) > len(uncounted) and bare_count(cells[0]):
        ordinal = numbers.pop(0)
    for index, count in zip(uncounted, numbers, strict=False):
        mentions[index] = replace(mentions[index], count=count)
    ignored += numbers[len(uncounted) :]
    if mentions[0].count is None and (spoilt := next(filter(_is_meant_as_a_count, ignored), None)):
        mentions[0] = replace(mentions[0], count=spoilt)
        ignored.remove(spoilt)
    return replace(line, mentions=[*mentions, *strays.values()], ignored=ignored, ordinal=ordinal)


def _each_once(mentions: list[Mention]) -> list[Mention]:
    counted = {mention.cards for mention in mentions if mention.count}
    kept = (mention for mention in mentions if mention.count or mention.cards not in counted)
    return list({(mention.cards, mention.count): mention for mention in kept}.values())


def _is_meant_as_a_count(cell: str) -> bool:
    """Such as `3-4`, `three`, or what a spreadsheet has made of a number. It is refused, not taken as 1."""
    return bool(_SPOILT_COUNT.match(cell)) or fold(cell) in words.NUMERALS


def _score(phrase: Mention, names: CardNames) -> float:
    alike = names.closest(phrase.name, 0)
    return alike.score if alike else 0


def _is_meant_as_a_card(phrase: Mention, beside: list[Mention], names: CardNames) -> bool:
    if words_of(phrase.name) <= words.HEADING:
        return False
    if phrase.count and not phrase.count_follows and phrase.name[1:2].isalpha() and beside[0].count:
        return True
    alike = names.closest(phrase.name, _ALIKE)
    holds = names.overlapping(phrase.name) if any(map(str.isdigit, phrase.name)) else None
    return any(like and all(like.card not in mention.cards for mention in beside) for like in (alike, holds))
