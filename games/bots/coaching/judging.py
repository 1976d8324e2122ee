"""One move's chance to win, and whether another move was clearly better."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from msgspec import Struct

from games.bots.coaching.noise import is_beyond_noise
from games.bots.coaching.protocol import COACHING
from games.bots.coaching.reasons import Reason, explain
from games.bots.levels import choose_move
from games.bots.search import guess_table, never
from games.bots.sight import Sight
from games.engine import RULES

_SEARCH_EFFORT = 0.3  # Of what `hard` spends on a move.
_ROUNDS = (1, 2)  # Of playouts. A move that looks better, but not surely, gets the second and longer one.
_LEAST_COST = 0.03
_USUAL_MOVES = 40


class Verdict(Struct, frozen=True, omit_defaults=True):
    chance: float  # To win, after the move that was made.
    better: str = ""
    cost: float = 0  # How much greater the chance would have been after that move.
    reason: Reason | None = None


def share_of_effort(moves: int) -> float:
    """Return the effort for each of a player's moves, so that a long game costs no more than a usual one."""
    return min(_USUAL_MOVES / max(moves, 1), 1)


def judge(
    sight: Sight, played: str, random: Random, effort: float = 1, time_is_up: Callable[[], bool] = never
) -> Verdict:
    """The search's choice is tested in fresh playouts, since the luckiest of many moves always looks good."""
    coaching, copy = COACHING[sight.game], RULES[sight.game].copy
    best = choose_move("hard", sight, random, _SEARCH_EFFORT * effort, time_is_up)
    results: dict[str, list[float]] = {played: [], best: []}
    for share in _ROUNDS:
        playouts = max(round(coaching.PLAYOUTS * effort * share), 1)
        for _ in range(playouts):
            table, seed = guess_table(sight, random)
            for move, its in results.items():
                its.append(coaching.result(copy(table), sight.seat, move, seed))
            if time_is_up():
                break
        chance, best_chance = (min(max(fmean(results[move]), 0), 1) for move in (played, best))
        if best_chance - chance < _LEAST_COST:
            break
        if is_beyond_noise([one - other for one, other in zip(results[best], results[played], strict=True)]):
            reason = explain(sight, best, played, random, time_is_up)
            return Verdict(chance, best, best_chance - chance, reason)
    return Verdict(chance)
