"""The chances of a duel between two throws."""

from functools import lru_cache
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from games.engine.events import Throw

MOST_EXACT_DICE = 24  # Beyond this the work grows too fast, and the sum is close to normal anyway.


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
    exact = max(len(own.dice), len(enemy.dice)) <= MOST_EXACT_DICE
    if own.wins_ties == enemy.wins_ties:
        return Odds(win, tie, lose, exact)
    return Odds(win + tie, 0.0, lose, exact) if own.wins_ties else Odds(win, 0.0, lose + tie, exact)


@lru_cache(maxsize=4096)
def mean_and_variance(throw: Throw) -> tuple[float, float]:
    """Of the total, as if it could be below 0."""
    if throw.fixed is not None:
        return throw.fixed, 0.0
    mean, variance = float(throw.bonus), 0.0
    for sides in throw.dice:
        faces = _one_die(sides, throw.reroll, throw.explode)
        average = sum(face * chance for face, chance in faces.items())
        mean += average
        variance += sum((face - average) ** 2 * chance for face, chance in faces.items())
    return mean, variance


def _totals(throw: Throw) -> dict[int, float]:
    if throw.fixed is not None:
        return {throw.fixed: 1.0}
    sums = _exact_sums if len(throw.dice) <= MOST_EXACT_DICE else _estimated_sums
    totals: dict[int, float] = {}
    for rolled, chance in enumerate(sums(throw.dice, throw.reroll, throw.explode)):
        total = max(rolled + throw.bonus, 0)
        totals[total] = totals.get(total, 0.0) + chance
    return totals


@lru_cache(maxsize=2048)
def _exact_sums(dice: tuple[int, ...], reroll: int, explode: bool) -> tuple[float, ...]:
    """The chance of each sum, from 0 up."""
    if not dice:
        return (1.0,)
    before, faces = _exact_sums(dice[:-1], reroll, explode), _one_die(dice[-1], reroll, explode)
    sums = [0.0] * (len(before) + max(faces))
    for face, chance in faces.items():
        for rolled, so_far in enumerate(before, face):
            sums[rolled] += chance * so_far
    return tuple(sums)


def _estimated_sums(dice: tuple[int, ...], reroll: int, explode: bool) -> tuple[float, ...]:
    mean, variance = mean_and_variance(Throw(dice, reroll=reroll, explode=explode))
    curve = NormalDist(mean, variance**0.5)
    return tuple(curve.pdf(rolled) for rolled in range(int(mean + 8 * curve.stdev)))


@lru_cache(maxsize=64)
def _one_die(sides: int, reroll: int, explode: bool) -> dict[int, float]:
    again = min(reroll, sides) / sides
    faces = {face: ((face > reroll) + again) / sides for face in range(1, sides + 1)}
    if explode:
        highest = faces.pop(sides)
        faces |= {sides + extra: highest / sides for extra in range(1, sides + 1)}
    return faces
