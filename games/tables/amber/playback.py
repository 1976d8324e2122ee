"""The beats of Amber Card's events."""

from collections.abc import Sequence

from django.utils.translation import gettext

from games.engine.events import Event
from games.tables.amber.places import arriving_ally
from games.tables.reader import Reader
from games.tables.scene import Beat, moment, play, travel
from games.tables.slots import face
from games.tables.wording import signed

# By the kind of event: the spots that its card travels between. None is where the mover held it.
_JOURNEYS = {
    "ohr": (None, "ohr"),
    "cabal": (None, "cabal"),
    "discard": (None, "graveyard"),
    "gain-ohr": ("deck", "ohr"),
    "lose-ohr": ("ohr", "graveyard"),
    "return": ("graveyard", "cabal"),
}


def scene(reader: Reader, events: Sequence[Event]) -> list[Beat]:
    beats = []
    for index, event in enumerate(events):
        if event.kind == "bout":  # The table is cleared.
            break
        if event.kind == "play":
            beats += play(reader, event, _held(event), _played_to(reader, event, events[index + 1 :]))
        elif beat := _beat(reader, event):
            beats.append(beat)
    return beats


def _beat(reader: Reader, event: Event) -> Beat | None:
    seat, place = event.seat, _place(event)
    target = place if event.card else f"life-{seat}"
    match event.kind:
        case "draw":
            return travel(reader, event, f"deck-{seat}", "drawn")
        case "threat":
            return moment("travel", event, place, "", _held(event), face(reader, event.card))
        case kind if kind in _JOURNEYS:
            source, spot = _JOURNEYS[kind]
            return travel(reader, event, f"{source}-{seat}" if source else _held(event), f"{spot}-{seat}")
        case "arrive":
            return moment(
                "arrive", event, place, gettext("Arrives"), content=str(arriving_ally(reader, event))
            )
        case "to-cabal" | "to-deck" | "to-ohr":
            source = f"{event.word}-{seat}" if event.place is None else f"{event.word}/{event.place}"
            return travel(reader, event, source, f"{event.kind.removeprefix('to-')}-{seat}")
        case "ambush":
            return moment("gain", event, place, gettext("Ambush!"))
        case "destroyed" if event.place is None:
            return travel(reader, event, f"artefacts-{seat}", f"graveyard-{seat}")
        case "destroyed":
            return moment("death", event, place, gettext("Dies"), f"graveyard-{seat}")
        case "blow":
            striker = f"field-{reader.facing(seat or 0)}/{event.place}"
            target = f"field-{seat}/{event.word}" if event.word else target
            return moment("blow", event, target, signed(-event.amount), striker)
        case "damage" | "poison-wound" | "lose-life" | "empty-deck":
            return moment("loss", event, target, signed(-event.amount))
        case "heal" | "gain-life":
            return moment("gain", event, target, signed(event.amount))
    return None


def _place(event: Event) -> str:
    return f"field-{event.seat}/{event.place}"


def _held(event: Event) -> str:
    """Names both spots that a card is played from."""
    return f"drawn cabal-{event.seat}"


def _played_to(reader: Reader, event: Event, later: Sequence[Event]) -> str:
    if later and later[0].kind == "attach":
        return _place(later[0])
    is_artefact = reader.cards.cards[event.card or ""].kind == "artefact"
    return f"artefacts-{event.seat}" if is_artefact else f"graveyard-{event.seat}"
