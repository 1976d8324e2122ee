"""The kinds of card file, told apart by their extension."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import IO, NamedTuple

from cards.exchange.csv_files import read_csv, write_csv
from cards.exchange.json_files import read_json, write_json
from cards.exchange.rows import LARGEST_FILE, MEGABYTE, CardRecord, Row, SetRecord, refusal
from cards.exchange.xlsx_files import read_xlsx, write_xlsx


class FileKind(NamedTuple):
    read: Callable[[bytes], list[Row]]
    write: Callable[[Sequence[SetRecord], Sequence[CardRecord]], bytes]
    content_type: str


FILE_KINDS = {
    "json": FileKind(read_json, write_json, "application/json"),
    "csv": FileKind(read_csv, write_csv, "text/csv; charset=utf-8"),
    "xlsx": FileKind(
        read_xlsx, write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    ),
}


def kind_of(name: str) -> FileKind:
    if kind := FILE_KINDS.get(PurePath(name).suffix.lower().lstrip(".")):
        return kind
    raise refusal(f"A card file's name ends in .json, .csv or .xlsx, and “{PurePath(name).name}” does not.")


def read_limited(file: IO[bytes]) -> bytes:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise refusal(f"The file is larger than {LARGEST_FILE // MEGABYTE} MB. Split it into several.")
    return data


def read_rows(name: str, data: bytes) -> list[Row]:
    kind = kind_of(name)
    if not data.strip():
        raise refusal("The file is empty.")
    return kind.read(data)
