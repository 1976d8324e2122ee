"""What events did to the players' life."""

from collections.abc import Sequence

from games.engine.events import Event
from games.tables.reader import Reader
from games.tables.wording import signed

_SIGNS = {"blow": -1, "lose-life": -1, "empty-deck": -1, "gain-life": 1}


def life_change(event: Event, seat: int) -> int:
    """An event that names a card happened to that Ally, and not to its player."""
    return _SIGNS.get(event.kind, 0) * event.amount if event.seat == seat and not event.card else 0


def last_combat(reader: Reader) -> list[dict[str, str]] | None:
    """Returns what the last phase's combat cost each player whom it touched, or None if there was none."""
    if not (events := _last_combat_events(reader)):
        return None
    return [losses for seat in (reader.far, reader.near) if (losses := _losses(reader, events, seat))]


def _losses(reader: Reader, events: Sequence[Event], seat: int) -> dict[str, str] | None:
    change = sum(life_change(event, seat) for event in events)
    destroyed = [
        reader.card_name(event.card)
        for event in events
        if event.kind == "destroyed" and event.seat == seat and event.card
    ]
    if not (change or destroyed):
        return None
    return {
        "player": reader.address(seat),
        "life": signed(change) if change else "",
        "destroyed": ", ".join(destroyed),
    }


def _last_combat_events(reader: Reader) -> Sequence[Event]:
    since: list[Event] = []
    phases_back = 0
    for stored in reversed(reader.game.recent):
        for event in reversed(reader.events(stored)):
            if event.kind == "combat":
                return since[::-1]
            since.append(event)
            if event.kind == "phase":
                since, phases_back = [], phases_back + 1
                if phases_back == 2:
                    return ()
    return ()
