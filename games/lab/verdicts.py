"""What an interval says about a card or a deck."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

from games.bots.tally import Estimate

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
        """Only the whole interval counts, so that luck alone seldom accuses or clears a card."""
        if self.estimate.low > self.most:
            return Verdict.STRONG
        if self.estimate.high < self.least:
            return Verdict.WEAK
        inside = self.least <= self.estimate.low and self.estimate.high <= self.most
        return Verdict.FAIR if inside else Verdict.UNCLEAR

    def games_to_tell(self, games: int) -> int:
        """The sample that would give a verdict, if the estimate stayed where `games` put it."""
        value, margin = self.estimate
        distance = max(min(abs(value - self.least), abs(value - self.most)), 1e-6)
        return ceil(games * (margin / distance) ** 2)


def card_measure(change: Estimate, copies: int) -> Measure:
    return Measure(change, -FAIR_CHANGE * copies, FAIR_CHANGE * copies)


def deck_measure(score: Estimate) -> Measure:
    return Measure(score, *_FAIR_SCORES)
