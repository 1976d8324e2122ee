import io
from collections.abc import Sequence
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from cards.exchange.columns import COLUMNS
from cards.exchange.rows import MEGABYTE, CardRecord, Row, SetRecord, check_row_count, file_error
from cards.exchange.tables import NO_HEADINGS, guard, read_table, unguard, write_table
from cards.exchange.workbooks import escape, open_sheets

LARGEST_UNPACKED = 20 * MEGABYTE
LAST_ROW = 20_000  # Blank rows included.

_WIDTHS = {"id": 24, "name": 24, "flavour": 50, "picture": 20, "ability": 18, "set": 18}


def read_xlsx(data: bytes) -> list[Row]:
    """Return the rows of every sheet that has the headings."""
    tables = {}
    with open_sheets(data, megabytes=LARGEST_UNPACKED // MEGABYTE, last_row=LAST_ROW) as sheets:
        for title, lines in sheets.items():
            if (rows := read_table(lines)) is not None:
                tables[title] = rows
                check_row_count(sum(map(len, tables.values())))
    if not tables:
        raise file_error(NO_HEADINGS)
    if len(tables) == 1:
        return tables.popitem()[1]
    return [row._replace(place=f"{row.place} of “{title}”") for title, rows in tables.items() for row in rows]


def write_xlsx(sets: Sequence[SetRecord], cards: Sequence[CardRecord]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "B2"
    for number, column in enumerate(COLUMNS, 1):
        sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(column.split("_")[0], 12)
    headings, *rows = write_table(sets, cards)
    bold = [WriteOnlyCell(sheet, heading) for heading in headings]
    for cell in bold:
        cell.font = Font(bold=True)
    sheet.append(bold)
    for row in rows:
        sheet.append([_cell(sheet, value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _cell(sheet: Any, value: str | int) -> Any:
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    # A cell's type keeps it text. Only text that reading would strip of an apostrophe needs the guard.
    cell = WriteOnlyCell(sheet, escape(value if unguard(value) == value else guard(value)))
    cell.data_type = "s"
    if guard(value) != value:
        cell.quotePrefix = True  # It then stays text when someone edits it.
    return cell
