"""How long a move takes to show. Clocks and the computer wait that long, so that people can watch it.

Only the kinds of events count, and those are public, so no wait tells of a hidden card (H3).
"""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings

from games.engine.events import Event

# By the kind of event, at normal pace. No beat of a scene takes longer than its event is given here.
SECONDS_TO_SHOW = {
    "play": 1.2,
    "deploy": 0.4,
    "reveal": 0.5,
    "stand-in": 0.5,
    "roll": 1.2,
    "death": 0.6,
    "survive": 0.6,
    "threat": 0.4,
    "arrive": 0.8,
    "ambush": 0.8,
    "blow": 0.6,
    "destroyed": 0.5,
    **dict.fromkeys(("damage", "poison-wound", "heal", "gain-life", "lose-life", "empty-deck"), 0.35),
}
LONGEST_SCENE = timedelta(seconds=8)  # A longer one is played faster, to fit.
_TIME_TO_THINK = timedelta(seconds=0.9)
_HURRIED = timedelta(seconds=0.1)


def time_to_show(events: Iterable[Event]) -> timedelta:
    seconds = sum(SECONDS_TO_SHOW.get(event.kind, 0) for event in events)
    return min(timedelta(seconds=seconds), LONGEST_SCENE)


def computer_pause(events: Iterable[Event], *, in_a_hurry: bool = False) -> timedelta:
    return (_HURRIED if in_a_hurry else _TIME_TO_THINK + time_to_show(events)) * settings.COMPUTER_PACE
