"""The figures of a report that has played some games."""

from games.bots.tally import Estimate, Tally
from games.lab.plan import Plan
from games.lab.verdicts import Measure, card_measure, deck_measure


class Findings:
    """Lineups are named by their place in the plan."""

    def __init__(self, plan: Plan, tallies: list[Tally]) -> None:
        self.plan = plan
        self.everything = sum(tallies, Tally())
        self._tallies: dict[tuple[int, int], Tally] = {}
        for (one, other), tally in zip(plan.pairings, tallies, strict=True):
            self._tallies[one, other], self._tallies[other, one] = tally, tally.swapped()

    def score(self, lineup: int, against: int | None = None) -> Estimate:
        return self.tally(lineup, against).score

    def change(self, against: int | None = None) -> Estimate:
        """What the card adds. Each pairing has a seed of its own, so the samples are independent."""
        return self.score(0, against).minus(self.score(1, against))

    def tally(self, lineup: int, against: int | None = None) -> Tally:
        """Against one lineup, or all that it met."""
        if against is not None:
            return self._tallies[lineup, against]
        return sum((tally for (one, _), tally in self._tallies.items() if one == lineup), Tally())

    @property
    def measure(self) -> Measure:
        swap = self.plan.swap
        return card_measure(self.change(), swap.copies) if swap else deck_measure(self.score(0))
