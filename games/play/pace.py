"""How long things take to show, so that the computer does not move before people have seen them."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings

from games.engine.events import Event

# By the kind of event.
SECONDS_TO_SHOW = {
    "play": 1.0,
    "roll": 1.1,
    "death": 0.8,
    "arrive": 0.5,
    "blow": 0.6,
    "destroyed": 0.4,
    **dict.fromkeys(("damage", "poison-wound", "heal", "gain-life", "lose-life", "empty-deck"), 0.35),
}
_SECONDS_TO_THINK = 0.9


def computer_pause(events: Iterable[Event]) -> timedelta:
    """It depends on public events alone, so it tells nothing of the computer's cards (H3)."""
    seconds = _SECONDS_TO_THINK + sum(SECONDS_TO_SHOW.get(event.kind, 0) for event in events)
    return timedelta(seconds=seconds * settings.COMPUTER_PACE)
