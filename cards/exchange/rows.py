"""What every kind of card file is read into and written from."""

from collections.abc import Mapping
from typing import NamedTuple

from cards.spec.card import CatalogueCard, Words

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
MOST_ROWS = 5_000
LONGEST_CELL = 1_000


class Row(NamedTuple):
    """A card or a set as a file gives it, still unchecked."""

    place: str  # As its reader would look for it: "Row 7", "Card 3".
    cells: Mapping[str, str]  # By column. A column that the file lacks is absent.
    ignored: tuple[str, ...] = ()  # The headings of the file's other columns.
    encoding: str = ""  # The code page that the file was guessed to be in, if any.


class CardRecord(NamedTuple):
    card: CatalogueCard
    status: str


class SetRecord(NamedTuple):
    slug: str
    game: str
    name: Words


class Fault(NamedTuple):
    message: str
    place: str = ""
    column: str = ""

    def __str__(self) -> str:
        where = f"{self.place}, column {self.column}" if self.column else self.place
        return f"{where}: {self.message}" if where else self.message


class CardFileError(ValueError):
    """The file was refused, and nothing has changed."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def file_error(message: str, place: str = "", column: str = "") -> CardFileError:
    return CardFileError(Fault(message, place, column))


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise file_error(f"The file has more than {MOST_ROWS:,} rows. Split it into several.")


def check_length(cell: str, place: str, column: str) -> None:
    if len(cell) > LONGEST_CELL:
        raise file_error(f"This has more than {LONGEST_CELL:,} characters.", place, column)
