"""What events did to the players' life."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.engine.events import Event
from games.tables.parts import as_html, render_part
from games.tables.reader import Reader
from games.tables.wording import signed

_SIGNS = {"blow": -1, "lose-life": -1, "empty-deck": -1, "gain-life": 1}


def life_change(event: Event, seat: int) -> int:
    """An event that names a card happened to that Ally, and not to its player."""
    return _SIGNS.get(event.kind, 0) * event.amount if event.seat == seat and not event.card else 0


def last_combat(reader: Reader) -> SafeString | None:
    """What the combat of the last phase did, if it had one."""
    if not (events := _last_combat_events(reader)):
        return None
    losses = SafeString("".join([_losses(reader, events, seat) for seat in (reader.far, reader.near)]))
    return render_part(reader, "amber/last_combat", losses=losses)


def _losses(reader: Reader, events: Sequence[Event], seat: int) -> str:
    change = sum(life_change(event, seat) for event in events)
    destroyed = [
        reader.card_name(event.card)
        for event in events
        if event.kind == "destroyed" and event.seat == seat and event.card
    ]
    if not (change or destroyed):
        return ""
    return render_part(
        reader,
        "amber/losses",
        player=as_html(reader.address(seat)),
        life=signed(change) if change else "",
        destroyed=as_html(", ".join(destroyed)),
    )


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
