"""Reads and writes card files, whose kind is told by their extension."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import IO, NamedTuple

from django.db.models import QuerySet

from cards.exchange.csv_files import read_csv, write_csv
from cards.exchange.json_files import read_json, write_json
from cards.exchange.rows import LARGEST_FILE, MEGABYTE, CardRecord, Row, SetRecord, file_error
from cards.exchange.workbooks import WorkbookError
from cards.exchange.xlsx_files import read_xlsx, write_xlsx
from cards.models import Card, CardSet
from cards.spec.text_files import TextFileError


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
    raise file_error(
        f"A card file's name ends in .json, .csv or .xlsx, and “{PurePath(name).name}” does not."
    )


def read_limited(file: IO[bytes]) -> bytes:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise file_error(f"The file is larger than {LARGEST_FILE // MEGABYTE} MB. Split it into several.")
    return data


def read_rows(name: str, data: bytes) -> list[Row]:
    kind = kind_of(name)
    if not data.strip():
        raise file_error("The file is empty.")
    try:
        return kind.read(data)
    except (TextFileError, WorkbookError) as error:
        raise file_error(str(error)) from error


def export(kind: FileKind, chosen: QuerySet[Card] | None = None) -> bytes:
    """Write the chosen cards with their sets, or else the whole catalogue."""
    cards = Card.objects.all() if chosen is None else chosen
    cards = cards.select_related("published", "latest").order_by("game", "slug")
    records = [record for card in cards for record in _records(card)]
    used = {record.card.set for record in records}
    sets = [each for each in CardSet.objects.all() if chosen is None or each.slug in used]
    return kind.write([SetRecord(each.slug, each.game, each.names) for each in sets], records)


def _records(card: Card) -> Iterator[CardRecord]:
    """Yield the card as players have it, and then any draft that is to replace it."""
    yield CardRecord(card.published.spec if card.published else card.newest, str(card.status))
    if card.published and card.has_draft:
        yield CardRecord(card.newest, Card.Status.DRAFT.value)
