from typing import NamedTuple

from games.engine.events import Event
from games.play.pace import SECONDS_TO_SHOW
from games.tables.reader import Reader
from games.tables.slots import face


class Beat(NamedTuple):
    """One step of a move as it plays out on the previous table. static/js/table/scene.js performs it."""

    effect: str  # "spotlight", "put", "float" or "fall".
    spot: str = ""  # A `data-spot` of the table, perhaps with "/" and the index of a child.
    content: str = ""
    seconds: float = 0
    striker: str = ""  # The spot that lunges.


def spotlight(reader: Reader, event: Event) -> list[Beat]:
    """Holds up a card that somebody else has played."""
    if event.seat == reader.seat or event.card is None:
        return []
    return [Beat("spotlight", content=face(reader, event.card), seconds=SECONDS_TO_SHOW["play"])]
