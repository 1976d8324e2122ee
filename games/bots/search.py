"""Monte Carlo search: try each move in many resampled states, and play them out."""

from math import sqrt
from random import Random

from games.bots.sight import Sight, Strategy
from games.engine import RULES

_BATCH = 16  # States between two looks at the scores.

# In standard errors of the difference between two moves:
_OUT_OF_THE_RACE = 2.3  # So far behind the leader, a move gets no more playouts.
_DOUBT = 0.4  # A move must beat the heuristics' choice by this much to replace it.


def search(sight: Sight, strategy: Strategy, playouts: int, random: Random) -> str:
    """The moves race, so that the close ones get most of the playouts and a clear choice is made early."""
    rules = RULES[sight.game]
    favourite = strategy.choose(sight, random)
    scores: dict[str, list[float]] = {move: [] for move in sight.moves}
    while len(scores) > 1 and (states := min(_BATCH, playouts // len(scores))):
        playouts -= states * len(scores)
        for _ in range(states):
            # Every move meets the same cards and dice, so much of the luck cancels out of their differences.
            table = rules.resample(sight.view, sight.seat, sight.own_deck, sight.catalogue, random)
            seed = random.getrandbits(48)
            for move, results in scores.items():
                results.append(strategy.play_out(rules.copy(table), sight.seat, move, seed))
        best = max(scores.values(), key=sum)
        scores = {move: its for move, its in scores.items() if not _is_ahead(best, its, _OUT_OF_THE_RACE)}
    leader = max(scores, key=lambda move: sum(scores[move]))
    if favourite in scores and not _is_ahead(scores[leader], scores[favourite], _DOUBT):
        return favourite
    return leader


def _is_ahead(one: list[float], other: list[float], errors: float) -> bool:
    gains = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    total = sum(gains)
    squares = sum(gain * gain for gain in gains) - total * total / max(len(gains), 1)
    # As if one more pair had differed by half a game, so that a few that agree prove little.
    return total > errors * sqrt(squares + 0.25)
