"""The chance of outlasting two or three others, from the deaths that each has."""

from collections.abc import Sequence
from functools import cache

from games.engine.oracion.rounds import DEATHS_TO_LOSE

POINT = 0.055  # What a point of strength adds to the chance of winning an ordinary duel.


def after_the_duels(deaths: Sequence[int], risks: Sequence[float]) -> list[tuple[tuple[int, ...], float]]:
    """Return each score that can follow, with its chance, given each player's risk of one more death."""
    scores: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for count, risk in zip(deaths, risks, strict=True):
        ways = [(more, chance) for more, chance in ((0, 1 - risk), (1, risk)) if chance]
        scores = [
            ((*score, count + more), so_far * chance) for score, so_far in scores for more, chance in ways
        ]
    return scores


@cache
def race_of_more(own: int, *others: int) -> tuple[float, float, int]:
    """Return the chance of winning, what a point adds to it and the rounds left, if duels were even."""
    still_in = tuple(sorted(deaths for deaths in others if deaths < DEATHS_TO_LOSE))
    if own >= DEATHS_TO_LOSE:
        return 0.0 if still_in else 0.5, 0.0, 0
    if not still_in:
        return 1.0, 0.0, 0
    if still_in != others:
        return race_of_more(own, *still_in)
    # A round in which nobody dies changes nothing, so it is left out.
    _, *scores = after_the_duels((own, *others), [0.5] * (len(others) + 1))
    chance = sum(race_of_more(*score)[0] for score, _ in scores) / len(scores)
    return chance, (chance - race_of_more(own + 1, *others)[0]) * 2 * POINT, 2 * (DEATHS_TO_LOSE - own) - 1
