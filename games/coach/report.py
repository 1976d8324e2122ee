"""An analysis as its player reads it: a chart, and the costliest decisions in words."""

from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.bots.coaching import Verdict
from games.coach.models import Analysis
from games.play.history import moves_of
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.reasons import describe_reason
from games.tables.wording import percent

_MOST_MISTAKES = 3


class Decision(NamedTuple):
    at: int  # The move of the game after which it was made.
    chapter: str
    played: str
    better: str
    verdict: Verdict

    @property
    def chance(self) -> str:
        return _estimate(self.verdict.chance)

    @property
    def better_chance(self) -> str:
        return _estimate(self.verdict.chance + self.verdict.cost)

    @property
    def reason(self) -> str:
        return describe_reason(self.verdict.reason)


def report(reader: Reader, analysis: Analysis) -> dict[str, Any]:
    decisions = _decisions(reader, analysis)
    costliest = sorted((each for each in decisions if each.better), key=lambda each: -each.verdict.cost)
    mistakes = costliest[:_MOST_MISTAKES]
    # The line ends on the result. Places are percentages, so that the chart stretches and its text does not.
    chances = [*(each.verdict.chance for each in decisions), analysis.seat.score or 0]
    points = [(f"{n / max(len(decisions), 1):.1%}", f"{1 - chance:.1%}") for n, chance in enumerate(chances)]
    return {
        "decisions": decisions,
        "mistakes": mistakes,
        "points": points,
        "segments": list(pairwise(points)),
        "marks": [points[decisions.index(mistake)] for mistake in mistakes],
        "levels": [(percent(chance), f"{1 - chance:.0%}") for chance in (0, 0.25, 0.5, 0.75, 1)],
    }


def _decisions(reader: Reader, analysis: Analysis) -> list[Decision]:
    presenter, verdicts = PRESENTERS[reader.game.kind], iter(analysis.verdicts)
    decisions, chapter = [], ""
    for before, move in pairwise(moves_of(reader.game.id)):
        chapter = next(filter(None, map(presenter.chapter, reversed(reader.events(before.events)))), chapter)
        if move.seat == reader.seat and (verdict := next(verdicts)):
            then = Reader(replace(reader.game, position=before.position), reader.seat)
            better = verdict.better and presenter.describe_move(then, verdict.better)
            played = presenter.describe_move(then, move.move)
            decisions.append(Decision(before.number, chapter, played, better, verdict))
    return decisions


def _estimate(chance: float) -> str:
    """Playouts never show that something is certain."""
    return percent(min(max(chance, 0.001), 0.999))
