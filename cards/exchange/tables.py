"""What CSV and XLSX share: a row of headings, then a card a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cards.exchange.columns import (
    COLUMNS,
    SET_COLUMNS,
    column_named,
    similar_column,
    unknown_heading,
    values_of,
)
from cards.exchange.rows import (
    CardFileError,
    CardRecord,
    Fault,
    Row,
    SetRecord,
    check_length,
    check_row_count,
    file_error,
)
from cards.exchange.workbooks import MOST_COLUMNS, NotText

MOST_TITLE_ROWS = 20
NO_HEADINGS = "There is no row of headings with “id” in it. Export the catalogue to see the layout."

# Where a spreadsheet could see a formula: at the start, or after a semicolon if it splits cells there.
_FORMULA = r"""(?=['"\s]*[=+\-@])"""
_TO_GUARD = re.compile(f"(^|;){_FORMULA}")
_GUARDED = re.compile(f"(^|;)'{_FORMULA}")


def guard(text: str) -> str:
    """Put an apostrophe before whatever could become a formula. `unguard` undoes exactly that."""
    return _TO_GUARD.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text)


def is_headings(cells: Sequence[str]) -> bool:
    columns = [column_named(cell) for cell in cells[:MOST_COLUMNS] if cell]
    return "id" in columns and len(columns) > 1


def read_table(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row] | None:
    """Return the rows under the headings, or None if there are no headings. `lines` are numbered."""
    filled = ((number, cells) for number, cells in lines if any(map(str.strip, cells)))
    for number, cells in islice(filled, MOST_TITLE_ROWS + 1):
        if is_headings(cells):
            return _rows_under(f"Row {number}", cells, filled)
    return None


def write_table(sets: Sequence[SetRecord], cards: Sequence[CardRecord]) -> Iterator[list[str | int]]:
    set_cells = {
        slug: dict(zip(SET_COLUMNS, (game, slug, name.en, name.cs, name.fr), strict=True))
        for slug, game, name in sets
    }
    used = {record.card.set for record in cards}
    rows = [{**set_cells[card.set], **values_of(card), "status": status} for card, status in cards]
    rows += [{**cells} for slug, cells in set_cells.items() if slug not in used]
    yield list(COLUMNS)
    for row in rows:
        yield [row.get(column, "") for column in COLUMNS]


def _columns(place: str, headings: Sequence[str]) -> dict[int, str | None]:
    """Return the columns by index. One that is no part of a card, such as remarks, is None."""
    if any(headings[MOST_COLUMNS:]):
        raise file_error(f"The file has more than {MOST_COLUMNS} columns.")
    columns = {index: column_named(heading) for index, heading in enumerate(headings) if heading.strip()}
    named = list(columns.values())
    faults = []
    for order, (index, column) in enumerate(columns.items()):
        if column and column in named[:order]:
            faults.append(Fault(f"“{column}” is there twice.", place, str(index + 1)))
        elif not column and (meant := similar_column(headings[index])) and meant not in named:
            faults.append(Fault(unknown_heading(headings[index]), place, str(index + 1)))
    if faults:
        raise CardFileError(*faults)
    return columns


def _rows_under(top: str, headings: Sequence[str], lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    columns = _columns(top, headings)
    ignored = tuple(headings[index].strip()[:40] for index, column in columns.items() if not column)
    rows = []
    for number, line in lines:
        place = f"Row {number}"
        cells = dict.fromkeys(filter(None, columns.values()), "")
        for index, cell in enumerate(line):
            if column := columns.get(index):
                cells[column] = _text(cell, place, column)
            elif cell.strip() and index not in columns:
                raise file_error(f"“{cell[:40]}” stands in a column with no heading.", place, str(index + 1))
        rows.append(Row(place, cells, ignored))
        check_row_count(len(rows))
    return rows


def _text(cell: str, place: str, column: str) -> str:
    check_length(cell, place, column)
    if isinstance(cell, NotText):
        raise file_error(f"This cell holds {cell.kind}, {cell[:40]}. Type its value as text.", place, column)
    return unguard(cell.strip())
