import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cards.exchange.rows import CardRecord, Row, SetRecord, file_error
from cards.exchange.tables import MOST_TITLE_ROWS, NO_HEADINGS, guard, is_headings, read_table, write_table
from cards.spec.text_files import read_text

_DELIMITERS = ",;\t|"
_LOST_LETTER = re.compile(r"^\?|\?\w")  # A real question mark neither begins a cell nor precedes a letter.


def read_csv(data: bytes) -> list[Row]:
    file = read_text(data)
    text = file.text
    if text.lstrip('"')[:4].lower() == "sep=":  # Excel hides this line, and so does not number it.
        text = text.partition("\n")[2]
    rows = read_table(_lines(text, _delimiter(text)))
    if rows is None:
        raise file_error(NO_HEADINGS)
    if not file.is_unicode:
        _refuse_lost_letters(rows)
    return [row._replace(encoding=file.code_page) for row in rows]


def write_csv(sets: Sequence[SetRecord], cards: Sequence[CardRecord]) -> bytes:
    text = io.StringIO()
    rows = write_table(sets, cards)
    csv.writer(text).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _refuse_lost_letters(rows: list[Row]) -> None:
    """Refuse a file in which a spreadsheet has written `?` for the letters that its code page lacks."""
    for row in rows:
        for column, cell in row.cells.items():
            # Many Czech names end in such a letter, as Meč and Kůň do.
            if _LOST_LETTER.search(cell) or (column == "name_cs" and "?" in cell):
                message = (
                    f"The file's encoding has turned Czech or French letters into “?”, as in “{cell[:40]}”. "
                    "Save the original as XLSX or as CSV UTF-8."
                )
                raise file_error(message, row.place, column)


def _delimiter(text: str) -> str:
    """Return the delimiter that splits a row of headings. Commas in flavour texts would mislead a count."""
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            lines = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
            if any(map(is_headings, islice(filter(any, lines), MOST_TITLE_ROWS + 1))):
                return delimiter
    raise file_error(NO_HEADINGS)


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if cells:
                yield number, cells
    except csv.Error as error:
        message = f"A quotation mark is out of place or never closed, or a cell is too long ({error})."
        raise file_error(message, f"Row {number + 1}") from error
