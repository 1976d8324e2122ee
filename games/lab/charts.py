"""Figures as a page shows them: by classes and SVG, since the CSP allows no style attribute."""

from math import ceil
from typing import NamedTuple

from games.bots.tally import Estimate
from games.lab.verdicts import Findings, Measure

_SHADES = (0.025, 0.05, 0.1, 0.2)  # How far from even each darker shade begins.


class Figure(NamedTuple):
    """A score in per cent or, if `is_change`, a change of one in points."""

    estimate: Estimate
    is_change: bool = False

    @property
    def value(self) -> str:
        return self.written(self.estimate.value)

    @property
    def margin(self) -> str:
        return f"±{self.estimate.margin * 100:.1f}"

    @property
    def interval(self) -> str:
        least = -1 if self.is_change else 0
        return f"{self.written(max(self.estimate.low, least))} to {self.written(min(self.estimate.high, 1))}"

    @property
    def even(self) -> float:
        return 0 if self.is_change else 0.5

    @property
    def lean(self) -> str:
        """Return "up" or "down" if the whole interval is on that side of even."""
        return "up" if self.estimate.low > self.even else "down" if self.estimate.high < self.even else ""

    @property
    def shade(self) -> str:
        depth = sum(abs(self.estimate.value - self.even) >= start for start in _SHADES)
        return f"lab-{'up' if self.estimate.value > self.even else 'down'}-{depth}"

    def written(self, share: float, digits: int = 1) -> str:
        if not self.is_change:
            return f"{share:.{digits}%}"
        points = round(share * 100, digits)
        return f"{points:+.{digits}f}".replace("-", "−") if points else f"{0:.{digits}f}"


class Gauge:
    """An interval beside the fair range. Places are percentages of the width."""

    def __init__(self, measure: Measure, is_change: bool) -> None:
        self.figure = figure = Figure(measure.estimate, is_change)
        estimate, band = measure.estimate, measure.most - figure.even
        furthest = max(abs(estimate.value - figure.even) + estimate.margin, 2.5 * band)
        self._reach = min(ceil(furthest * 20) / 20, 1 - figure.even)
        self.value, self.low, self.high = map(self._place, (estimate.value, estimate.low, estimate.high))
        self.fair_from, self.fair_width = self._place(measure.least), f"{band / self._reach * 100:.2f}%"
        self.fair_range = f"{figure.written(measure.least)} to {figure.written(measure.most)}"
        self.ticks = [figure.written(figure.even + side * self._reach, 0) for side in (-1, 0, 1)]

    def _place(self, share: float) -> str:
        return f"{min(max(0.5 + (share - self.figure.even) / self._reach / 2, 0), 1):.2%}"


class Row(NamedTuple):
    name: str
    cells: list[Figure | None]  # None where a deck would meet itself.


def card_heat_map(findings: Findings) -> list[Row]:
    """Return the score with the card, the score without it and the change, by opponent and then for all."""
    opponents = [*enumerate(lineup.name for lineup in findings.plan.lineups)][2:]
    return [
        Row(
            name,
            [
                Figure(findings.score(0, other)),
                Figure(findings.score(1, other)),
                Figure(findings.change(other), is_change=True),
            ],
        )
        for other, name in (*opponents, (None, "All decks"))
    ]


def deck_heat_map(findings: Findings) -> list[Row]:
    """Return each deck's score against all the others, and then against each."""
    lineups = findings.plan.lineups
    columns = (None, *range(len(lineups)))
    return [
        Row(lineup.name, [None if other == one else Figure(findings.score(one, other)) for other in columns])
        for one, lineup in enumerate(lineups)
    ]
