"""Reads the cells of an XLSX workbook as text, for card files and deck lists alike."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl

MOST_PARTS = 200
MOST_SHEETS = 20
MOST_COLUMNS = 256
MOST_ELEMENTS = 750_000  # Time and memory grow with the XML elements, and one takes only four bytes.

# Strict Open XML differs in its namespaces, of which openpyxl knows only the usual ones.
_STRICT_NAMESPACE = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
# Cells and rows that have a format and no value. LibreOffice writes such rows at the very end of a sheet.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*(?:/>|></c>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
# Excel escapes a control character as in `_x000D_`, and the underscore of a text that looks so.
_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")

Rows = Iterator[tuple[int, list[str]]]  # Each row comes with its number.


class WorkbookError(ValueError):
    pass


class WorkbookTooLargeError(WorkbookError):
    pass


class NotText(str):
    """A cell that holds something other than text or a number. Its `kind` says what, such as "a date"."""

    kind: str

    def __new__(cls, value: object, kind: str) -> "NotText":
        text = super().__new__(cls, value)
        text.kind = kind
        return text


@contextmanager
def open_sheets(data: bytes, *, megabytes: int, last_row: int) -> Iterator[dict[str, Rows]]:
    """Yield the rows of each visible sheet, by its title. They are read only as far as they are asked for."""
    with warnings.catch_warnings(action="ignore"):  # They are about styles and other unread parts.
        with _reporting_damage():
            file = _simplified(data, megabytes)
            # openpyxl gives either the formulas or their results, never both.
            formulas, results = (
                openpyxl.load_workbook(file, read_only=True, data_only=only, keep_links=False).worksheets
                for only in (False, True)
            )
        if len(formulas) > MOST_SHEETS:
            raise _too_large(f"has more than {MOST_SHEETS} sheets")
        yield {
            sheet.title: _rows(sheet, calculated, last_row)
            for sheet, calculated in zip(formulas, results, strict=True)
            if sheet.sheet_state == "visible"
        }


def escape(text: str) -> str:
    """Return a text as it must be written to a cell in order to be read back the same."""
    return re.sub(f"(?={_ESCAPE.pattern})_", "_x005F_", text)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except WorkbookError:
        raise
    except Exception as error:  # A damaged workbook raises nearly anything, from zlib to the XML parser.
        message = "This is no XLSX workbook, or it is damaged or has a password. Save it again."
        raise WorkbookError(message) from error


def _too_large(excess: str) -> WorkbookTooLargeError:
    return WorkbookTooLargeError(f"The workbook {excess}. Copy the cards into a new one.")


def _simplified(data: bytes, megabytes: int) -> io.BytesIO:
    """Check the workbook's size, and return a copy with the usual namespaces and without empty cells."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if len(parts) > MOST_PARTS:
        raise _too_large(f"has more than {MOST_PARTS} parts")
    # zipfile never unpacks more than a part's stated size, so the statement can be trusted.
    if sum(part.file_size for part in parts) > megabytes * 2**20:
        raise _too_large(f"unpacks to more than {megabytes} MB")
    file, elements = io.BytesIO(), 0
    with zipfile.ZipFile(file, "w") as copy:
        for part in parts:
            xml = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(part))
            xml = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml))
            elements += xml.count(b"<") - xml.count(b"</")
            copy.writestr(part.filename, xml)
    if elements > MOST_ELEMENTS:
        raise _too_large("has too many cells")
    return file


def _cells(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    return enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1)


def _rows(sheet: Any, calculated: Any, last_row: int) -> Rows:
    with _reporting_damage():
        results = _cells(calculated)  # These are read only as far as there are formulas.
        for number, cells in _cells(sheet):
            if number > last_row:
                raise _too_large(f"goes on below row {last_row:,} of “{sheet.title}”")
            columns = [cell.column for cell in cells if cell.value is not None]
            if any(cells[column - 1].data_type == "f" for column in columns):
                cells = next(row for each, row in results if each == number)
            row = [""] * max(columns, default=0)
            for column in columns:
                row[column - 1] = _text(cells[column - 1])
            yield number, row


def _text(cell: Any) -> str:
    if cell.value is None:
        return NotText("#N/A", "a formula that was never calculated") if cell.data_type == "n" else ""
    if kind := {"e": "an error", "d": "a date"}.get(cell.data_type):
        return NotText(cell.value, kind)
    return _ESCAPE.sub(lambda found: "_" if found[1] == "005F" else "\n", str(cell.value))
