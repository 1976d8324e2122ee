"""The figures of a report, and the verdict that they give on a card or a deck."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

from games.bots.tally import Estimate, Tally
from games.lab.plan import Plan

FAIR_CHANGE = 0.015  # Of a deck's score, for each copy of a card.
_FAIR_SCORES = (0.45, 0.55)


class Verdict(StrEnum):
    STRONG = "Looks too strong"
    WEAK = "Looks too weak"
    FAIR = "Looks fair"
    UNCLEAR = "The sample cannot tell"


class Measure(NamedTuple):
    """An estimate, and the range in which it would be fair."""

    estimate: Estimate
    least: float
    most: float

    @property
    def verdict(self) -> Verdict:
        """Judge by the whole interval, so that luck alone seldom accuses or clears a card."""
        if self.estimate.low > self.most:
            return Verdict.STRONG
        if self.estimate.high < self.least:
            return Verdict.WEAK
        inside = self.least <= self.estimate.low and self.estimate.high <= self.most
        return Verdict.FAIR if inside else Verdict.UNCLEAR

    def games_to_tell(self, games: int) -> int:
        """Return the sample that would give a verdict, if the estimate stayed where `games` put it."""
        value, margin = self.estimate
        distance = max(min(abs(value - self.least), abs(value - self.most)), 1e-6)
        return ceil(games * (margin / distance) ** 2)


def card_measure(change: Estimate, copies: int) -> Measure:
    return Measure(change, -FAIR_CHANGE * copies, FAIR_CHANGE * copies)


def deck_measure(score: Estimate) -> Measure:
    return Measure(score, *_FAIR_SCORES)


class Findings:
    """The figures of a report that has played some games. A lineup is named by its index in the plan."""

    def __init__(self, plan: Plan, tallies: list[Tally]) -> None:
        self.plan = plan
        self.everything = sum(tallies, Tally())
        self._tallies: dict[tuple[int, int], Tally] = {}
        for (one, other), tally in zip(plan.pairings, tallies, strict=True):
            self._tallies[one, other], self._tallies[other, one] = tally, tally.swapped()

    def score(self, lineup: int, against: int | None = None) -> Estimate:
        return self.tally(lineup, against).score

    def change(self, against: int | None = None) -> Estimate:
        """Estimate what the card adds. Each pairing has a seed of its own, so the samples are independent."""
        return self.score(0, against).minus(self.score(1, against))

    def tally(self, lineup: int, against: int | None = None) -> Tally:
        """Return a lineup's results against one other, or against all that it met."""
        if against is not None:
            return self._tallies[lineup, against]
        return sum((tally for (one, _), tally in self._tallies.items() if one == lineup), Tally())

    @property
    def measure(self) -> Measure:
        swap = self.plan.swap
        return card_measure(self.change(), swap.copies) if swap else deck_measure(self.score(0))
