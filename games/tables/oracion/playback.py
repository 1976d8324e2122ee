from collections.abc import Sequence

from games.engine.events import Event
from games.play.pace import SECONDS_TO_SHOW
from games.tables.oracion.duel import duel_sides
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.scene import Beat, spotlight
from games.tables.slots import face


def scene(reader: Reader, events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    rolled = False
    for event in events:
        arena = f"creature-{event.seat}"
        if event.kind == "play":
            beats += spotlight(reader, event)
        if event.kind in ("reveal", "stand-in") or event.word == "creature":
            beats.append(Beat("put", arena, face(reader, event.card)))
        elif event.kind == "roll" and not rolled:
            rolled = True
            result = render("oracion/duel_result", sides=duel_sides(reader, events))
            beats.append(Beat("put", "duel", result, 2 * SECONDS_TO_SHOW["roll"]))
        elif event.kind == "death":
            beats.append(Beat("fall", arena, seconds=SECONDS_TO_SHOW["death"]))
    return beats
