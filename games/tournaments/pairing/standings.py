"""Ranks by points, then Buchholz, then Sonneborn–Berger.

In those two a forfeit counts like a match that was played, and a bye, which has no opponent, adds nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.tournaments.pairing.field import Result, points_of


class Standing(NamedTuple):
    rank: int  # Shared by those who are equal in all three.
    player: int
    points: float
    buchholz: float  # The sum of the opponents' points.
    sonneborn_berger: float  # The same, with each multiplied by the score against them.


def standings(players: Iterable[int], results: Sequence[Result]) -> list[Standing]:
    points = points_of(results)
    buchholz: dict[int, float] = defaultdict(float)
    sonneborn_berger: dict[int, float] = defaultdict(float)
    for result in results:
        for player, opponent, score in result.sides():
            if opponent is not None:
                buchholz[player] += points[opponent]
                sonneborn_berger[player] += score * points[opponent]
    merits = {player: (points[player], buchholz[player], sonneborn_berger[player]) for player in players}
    ranks: dict[tuple[float, float, float], int] = {}
    return [
        Standing(ranks.setdefault(merits[player], place), player, *merits[player])
        for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1)
    ]
