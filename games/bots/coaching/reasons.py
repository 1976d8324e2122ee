"""Why one move is better than another: the measure in which it gains most when both are played on."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from msgspec import Struct

from games.bots.coaching.noise import is_beyond_noise
from games.bots.coaching.protocol import COACHING
from games.bots.search import guess_table, never
from games.bots.sight import Sight
from games.engine import RULES

_SAMPLES = 80
CHANCES = ("duel", "next-duel", "death")  # The other measures are counts.
_LEAST_CHANCE = 0.03
_LEAST_COUNT = 0.5  # So that it rounds to one at least.


class Reason(Struct, frozen=True):
    measure: str
    with_it: float
    without: float


def explain(
    sight: Sight, move: str, other: str, random: Random, time_is_up: Callable[[], bool] = never
) -> Reason | None:
    """Return None if the move is clearly ahead in nothing that a player can count."""
    coaching, copy = COACHING[sight.game], RULES[sight.game].copy
    pairs = []
    for _ in range(_SAMPLES):
        table, seed = guess_table(sight, random)
        if time_is_up():
            break
        pairs.append([coaching.measures(copy(table), sight.seat, each, seed) for each in (move, other)])
    gains = {}
    for name, worth in coaching.WORTH.items():
        both = [(one[name], two[name]) for one, two in pairs if name in one and name in two]
        if is_beyond_noise([worth * (one - two) for one, two in both]):
            with_it, without = map(fmean, zip(*both, strict=True))
            if abs(with_it - without) >= (_LEAST_CHANCE if name in CHANCES else _LEAST_COUNT):
                gains[Reason(name, with_it, without)] = worth * (with_it - without)
    return max(gains, key=gains.__getitem__, default=None)
