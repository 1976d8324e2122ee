from collections.abc import Sequence

from games.engine.events import Event
from games.play.pace import SECONDS_TO_SHOW
from games.tables.reader import Reader
from games.tables.scene import Beat, spotlight
from games.tables.slots import face
from games.tables.wording import signed

_LOSSES = ("blow", "damage", "poison-wound", "lose-life", "empty-deck")
_GAINS = ("heal", "gain-life")


def scene(reader: Reader, events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    for event in events:
        if event.kind == "bout":  # The table is cleared.
            break
        spot, seconds = f"field-{event.seat}/{event.place}", SECONDS_TO_SHOW.get(event.kind, 0)
        if event.kind == "play":
            beats += spotlight(reader, event)
        elif event.kind in ("threat", "arrive"):
            beats.append(
                Beat("put", spot, face(reader, event.card if event.kind == "arrive" else None), seconds)
            )
        elif event.kind == "destroyed" and event.place is not None:
            beats.append(Beat("fall", spot, seconds=seconds))
        elif event.kind in _LOSSES + _GAINS:
            change = signed(event.amount if event.kind in _GAINS else -event.amount)
            striker = f"field-{reader.facing(event.seat or 0)}/{event.place}" if event.kind == "blow" else ""
            beats.append(
                Beat("float", spot if event.card else f"life-{event.seat}", change, seconds, striker)
            )
    return beats
