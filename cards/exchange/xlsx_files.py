import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from cards.exchange.columns import COLUMNS
from cards.exchange.rows import MEGABYTE, CardFileError, CardRecord, Row, SetRecord, check_row_count, refusal
from cards.exchange.tables import MOST_COLUMNS, NO_HEADINGS, SPOILT, guard, read_table, unguard, write_table

LARGEST_UNPACKED = 20 * MEGABYTE
MOST_PARTS = 200
MOST_SHEETS = 20
MOST_ELEMENTS = 750_000  # Of XML. Time and memory go by these, and the smallest takes four bytes.
LAST_ROW = 20_000  # Blank rows included.

_WIDTHS = {"id": 24, "name": 24, "flavour": 50, "picture": 20, "ability": 18, "set": 18}


def read_xlsx(data: bytes) -> list[Row]:
    """The rows of every sheet that has the headings."""
    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and other unread parts.
            return _read_sheets(data)
    except CardFileError:
        raise
    except Exception as error:  # A damaged workbook raises nearly anything, from zlib to the XML parser.
        raise refusal(
            "This is no XLSX workbook, or it is damaged or has a password. Save it again."
        ) from error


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


def _check_size(data: bytes) -> None:
    """zipfile never unpacks more than a part's stated size, so the statement can be trusted."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if len(parts) > MOST_PARTS:
        raise refusal(f"The workbook has more than {MOST_PARTS} parts. Copy the cards into a new one.")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise refusal(f"The workbook unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB.")
    if sum(text.count(b"<") - text.count(b"</") for text in map(archive.read, parts)) > MOST_ELEMENTS:
        raise refusal("The workbook has too many cells, empty ones included. Copy the cards into a new one.")


def _sheets(data: bytes, *, results: bool) -> list[Any]:
    """openpyxl gives either the formulas or their results, never both."""
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise refusal(f"The workbook has more than {MOST_SHEETS} sheets. Copy the cards into a new one.")
    return book.worksheets


def _read_sheets(data: bytes) -> list[Row]:
    tables = {}
    for sheet, results in zip(_sheets(data, results=False), _sheets(data, results=True), strict=True):
        if sheet.sheet_state == "visible" and (rows := read_table(_lines(sheet, results))) is not None:
            tables[sheet.title] = rows
            check_row_count(sum(map(len, tables.values())))
    if not tables:
        raise refusal(NO_HEADINGS)
    if len(tables) == 1:
        return tables.popitem()[1]
    return [row._replace(place=f"{row.place} of “{title}”") for title, rows in tables.items() for row in rows]


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    return enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1)


def _lines(sheet: Any, results: Any) -> Iterator[tuple[int, list[str]]]:
    result_rows = _rows(results)  # Read only as far as there are formulas.
    for number, cells in _rows(sheet):
        if number > LAST_ROW:
            raise refusal(f"“{sheet.title}” goes on below row {LAST_ROW:,}. Delete the unused rows.")
        columns = [cell.column for cell in cells if cell.value is not None]
        if any(cells[column - 1].data_type == "f" for column in columns):
            cells = next(row for each, row in result_rows if each == number)
        line = [""] * max(columns, default=0)
        for column in columns:
            line[column - 1] = _text(cells[column - 1])
        yield number, line


def _text(cell: Any) -> str:
    if cell.value is None:
        return f"{SPOILT}a formula that was never calculated" if cell.data_type == "n" else ""
    if spoilt := {"e": "an error", "d": "a date"}.get(cell.data_type):
        return f"{SPOILT}{spoilt}, {cell.value}"
    return str(cell.value)


def _cell(sheet: Any, value: str | int) -> Any:
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    # A cell's type keeps it text. Only text that reading would strip of an apostrophe needs the guard.
    cell = WriteOnlyCell(sheet, value if unguard(value) == value else guard(value))
    cell.data_type = "s"
    if guard(value) != value:
        cell.quotePrefix = True  # It then stays text when someone edits it.
    return cell
