"""The chances of a duel between two throws."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from cards.spec.dice import MOST_ROLLS, Attack
from games.engine.events import Throw

MOST_EXACT_DICE = 24  # Beyond this the work grows too fast, and the sum is close to normal anyway.
MOST_EXACT_OPEN_SIDES = 60  # Of all open dice together, such as six d10 or three d20.


class Odds(NamedTuple):
    win: float
    tie: float
    lose: float
    exact: bool = True


@lru_cache(maxsize=65536)
def duel_odds(own: Throw, enemy: Throw) -> Odds:
    mine, theirs = _totals(own), _totals(enemy)
    lowest = min(*mine, *theirs)
    span = range(lowest, max(*mine, *theirs) + 1)
    below = list(accumulate((theirs.get(total, 0.0) for total in span), initial=0.0))
    win = sum(chance * below[total - lowest] for total, chance in mine.items())
    tie = sum(chance * theirs.get(total, 0.0) for total, chance in mine.items())
    lose = sum(chance * (below[-1] - below[total - lowest + 1]) for total, chance in mine.items())
    exact = _is_exact(own) and _is_exact(enemy)
    if own.wins_ties == enemy.wins_ties:
        return Odds(win, tie, lose, exact)
    return Odds(win + tie, 0.0, lose, exact) if own.wins_ties else Odds(win, 0.0, lose + tie, exact)


def joint_odds(own: Throw, rival: Throw, pursuer: Throw) -> dict[tuple[int, int], float]:
    """The chance of each pair of results: against the rival, and the pursuer's against this throw.

    A result is 1 for a win, 0 for a tie and -1 for a loss. Both hang on the one total in the middle.
    """
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for total, chance in _totals(own).items():
        fixed = Throw(fixed=total, wins_ties=own.wins_ties)
        ahead, behind = duel_odds(fixed, rival), duel_odds(pursuer, fixed)
        for result, its_chance in zip((1, 0, -1), ahead, strict=False):
            for theirs, their_chance in zip((1, 0, -1), behind, strict=False):
                chances[result, theirs] += chance * its_chance * their_chance
    return dict(chances)


@lru_cache(maxsize=4096)
def mean_and_variance(throw: Throw) -> tuple[float, float]:
    """Of the total, as if it could be below 0."""
    if throw.fixed is not None:
        return throw.fixed, 0.0
    mean, variance = float(throw.bonus), 0.0
    for (sides, stop), count in Counter(_dice(throw)).items():
        faces = _one_die(sides, stop, throw.reroll, throw.explode)
        average = sum(face * chance for face, chance in faces.items())
        mean += count * average
        variance += count * sum((face - average) ** 2 * chance for face, chance in faces.items())
    return mean, variance


def _dice(throw: Throw) -> tuple[tuple[int, int], ...]:
    return tuple(Attack(throw.dice, throw.stops).each)


def _is_exact(throw: Throw) -> bool:
    open_sides = sum(sides for sides, stop in _dice(throw) if stop)
    return len(throw.dice) <= MOST_EXACT_DICE and open_sides <= MOST_EXACT_OPEN_SIDES


def _totals(throw: Throw) -> dict[int, float]:
    if throw.fixed is not None:
        return {throw.fixed: 1.0}
    sums = (
        _exact_sums(_dice(throw), throw.reroll, throw.explode) if _is_exact(throw) else _estimated_sums(throw)
    )
    totals: dict[int, float] = {}
    for rolled, chance in enumerate(sums):
        total = max(rolled + throw.bonus, 0)
        totals[total] = totals.get(total, 0.0) + chance
    return totals


@lru_cache(maxsize=2048)
def _exact_sums(dice: tuple[tuple[int, int], ...], reroll: int, explode: bool) -> tuple[float, ...]:
    """The chance of each sum, from 0 up."""
    if not dice:
        return (1.0,)
    before, faces = _exact_sums(dice[:-1], reroll, explode), _one_die(*dice[-1], reroll, explode)
    sums = [0.0] * (len(before) + max(faces))
    for face, chance in faces.items():
        for rolled, so_far in enumerate(before, face):
            sums[rolled] += chance * so_far
    return tuple(sums)


def _estimated_sums(throw: Throw) -> tuple[float, ...]:
    mean, variance = mean_and_variance(throw)
    curve = NormalDist(mean - throw.bonus, variance**0.5)
    return tuple(curve.pdf(rolled) for rolled in range(int(curve.mean + 8 * curve.stdev)))


@lru_cache(maxsize=512)
def _one_die(sides: int, stop: int, reroll: int, explode: bool) -> dict[int, float]:
    again = min(reroll, sides) / sides
    faces = {face: ((face > reroll) + again) / sides for face in range(1, sides + 1)}
    if stop:
        return _rolled_on(faces, _open_die(sides, stop), stop)
    if explode:
        return _rolled_on(faces, _one_die(sides, 0, 0, explode=False), sides - 1)
    return faces


@lru_cache(maxsize=64)
def _open_die(sides: int, stop: int) -> dict[int, float]:
    """The chance of each sum of an open die's rolls after its first."""
    sums = faces = _one_die(sides, 0, 0, explode=False)
    for _ in range(MOST_ROLLS - 2):
        sums = _rolled_on(faces, sums, stop)
    return sums


def _rolled_on(faces: dict[int, float], rest: dict[int, float], stop: int) -> dict[int, float]:
    """The chance of each sum, if `rest` is added to any face above `stop`."""
    sums: dict[int, float] = defaultdict(float)
    for face, chance in faces.items():
        for more, then in rest.items() if face > stop else ((0, 1.0),):
            sums[face + more] += chance * then
    return dict(sums)
