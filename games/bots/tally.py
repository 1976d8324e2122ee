"""Counts of results, and what can be concluded from them."""

from math import sqrt
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

Z = 1.96  # Every interval is a 95% one.


class Estimate(NamedTuple):
    value: float
    margin: float

    @property
    def low(self) -> float:
        return self.value - self.margin

    @property
    def high(self) -> float:
        return self.value + self.margin

    def minus(self, other: "Estimate") -> "Estimate":
        """Subtract an estimate that comes from an independent sample."""
        return Estimate(self.value - other.value, sqrt(self.margin**2 + other.margin**2))


class Tally(Struct, frozen=True):
    """Counts results as the first side sees them, in whole numbers so that the order of adding is moot."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    toss_winner_wins: int = 0
    decisions: int = 0
    decisions_squared: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def score(self) -> Estimate:
        """Estimate the first side's score, in which a draw counts as half."""
        return self._share(self.wins)

    @property
    def toss_winner_score(self) -> Estimate:
        return self._share(self.toss_winner_wins)

    @property
    def length(self) -> Estimate:
        """Estimate the number of decisions in a game."""
        mean = self.decisions / self.games
        return Estimate(mean, Z * sqrt(max(self.decisions_squared / self.games - mean**2, 0) / self.games))

    def swapped(self) -> "Tally":
        return Tally(self.losses, self.wins, *astuple(self)[2:])

    def _share(self, wins: int) -> Estimate:
        # Two wins and two losses are added for the margin (Agresti and Coull), so a short streak is no proof.
        games = self.games + 4
        mean, squares = (wins + 2 + self.draws / 2) / games, (wins + 2 + self.draws / 4) / games
        return Estimate((wins + self.draws / 2) / max(self.games, 1), Z * sqrt((squares - mean**2) / games))
