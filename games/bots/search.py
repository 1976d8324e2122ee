"""Monte Carlo search: try each move in many resampled states, and play them out."""

from collections.abc import Callable, Iterable
from math import sqrt
from random import Random
from typing import Any

from games.bots.sight import Sight, Strategy
from games.engine import RULES

_BATCH = 16  # States between two looks at the scores.

# In standard errors of the difference between two moves:
_OUT_OF_THE_RACE = 2.3  # So far behind the leader, a move gets no more playouts.
_DOUBT = 0.4  # A move must beat the heuristics' choice by this much to replace it.


def never() -> bool:
    return False


def search(
    sight: Sight, strategy: Strategy, playouts: int, random: Random, time_is_up: Callable[[], bool] = never
) -> str:
    """Returns the best move found by the time the playouts are spent or `time_is_up`.

    The moves race, so that the close ones get most of the playouts and a clear choice is made early.
    """
    favourite = strategy.choose(sight, random)
    scores: dict[str, list[float]] = {move: [] for move in sight.moves}
    while len(scores) > 1 and not time_is_up() and (states := min(_BATCH, playouts // len(scores))):
        playouts -= states * len(scores)
        for _ in range(states):
            if not (results := _try_each(sight, strategy, scores, random, time_is_up)):
                break
            for move, result in results.items():
                scores[move].append(result)
        best = max(scores.values(), key=sum)
        scores = {move: its for move, its in scores.items() if not _is_ahead(best, its, _OUT_OF_THE_RACE)}
    leader = max(scores, key=lambda move: sum(scores[move]))
    if favourite in scores and not _is_ahead(scores[leader], scores[favourite], _DOUBT):
        return favourite
    return leader


def guess_table(sight: Sight, random: Random) -> tuple[Any, int]:
    """Return a state that fits the sight, and a seed that gives every move tried in it the same luck."""
    table = RULES[sight.game].resample(sight.view, sight.seat, sight.own_deck, sight.catalogue, random)
    return table, random.getrandbits(48)


def _try_each(
    sight: Sight, strategy: Strategy, moves: Iterable[str], random: Random, time_is_up: Callable[[], bool]
) -> dict[str, float] | None:
    """Plays each move out once, or returns None if the time runs out before all have had their turn.

    Every move meets the same cards and dice, so much of the luck cancels out of their differences.
    """
    table, seed = guess_table(sight, random)
    results = {}
    for move in moves:
        if time_is_up():
            return None
        results[move] = strategy.play_out(RULES[sight.game].copy(table), sight.seat, move, seed)
    return results


def _is_ahead(one: list[float], other: list[float], errors: float) -> bool:
    gains = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    total = sum(gains)
    squares = sum(gain * gain for gain in gains) - total * total / max(len(gains), 1)
    # As if one more pair had differed by half a game, so that a few that agree prove little.
    return total > errors * sqrt(squares + 0.25)
