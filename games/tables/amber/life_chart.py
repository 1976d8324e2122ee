"""The review of a game: life over time, as one chart for each bout."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Any, NamedTuple

from games.play.history import StoredMove
from games.tables.amber.life import life_change
from games.tables.reader import Reader
from games.tables.wording import numeral

_MOST_LABELS = 10  # Along an axis.


class Reading(NamedTuple):
    """Life, by seat, as a phase ended. Phase 0 is the start of the bout."""

    phase: int
    move: int
    life: tuple[int, ...]


def review(reader: Reader, moves: Sequence[StoredMove]) -> dict[str, Any]:
    return {"bouts": [_chart(reader, readings) for readings in life_by_phase(reader, moves)]}


def life_by_phase(reader: Reader, moves: Sequence[StoredMove]) -> list[list[Reading]]:
    dealt = reader.cards.table(reader.game.kind, moves[0].position)
    life = tuple(player.life for player in dealt.players)
    # A practice game has no deal, and begins within a phase.
    bouts = [] if reader.events(moves[0].events) else [[Reading(dealt.phase - n, 0, life) for n in (1, 0)]]
    for move in moves:
        for event in reader.events(move.events):
            if event.kind == "bout":
                bouts.append([Reading(0, move.number, life)])
            elif event.kind == "phase":
                bouts[-1].append(Reading(event.amount, move.number, bouts[-1][-1].life))
            else:
                now = bouts[-1][-1]
                after = tuple(each + life_change(event, seat) for seat, each in enumerate(now.life))
                bouts[-1][-1] = now._replace(life=after)
    return bouts


def _chart(reader: Reader, readings: list[Reading]) -> dict[str, Any]:
    """Places are percentages, so that the chart stretches and its text does not."""
    values = [0, *(life for reading in readings for life in reading.life)]
    step = 4 * ceil((max(values) - min(values)) / 4 / _MOST_LABELS)
    low, high = min(values), ceil(max(values) / step) * step
    phases, seats = readings[-1].phase, (reader.near, reader.far)

    def x(phase: int) -> str:
        return f"{phase / phases:.1%}"

    def y(life: int) -> str:
        return f"{(high - life) / (high - low):.1%}"

    def line(seat: int) -> dict[str, Any]:
        points = [(x(reading.phase), y(reading.life[seat])) for reading in readings]
        return {
            "player": reader.address(seat),
            "start": readings[0].life[seat],
            "end": numeral(readings[-1].life[seat]),
            "points": points,
            "segments": list(pairwise(points)),
        }

    return {
        "lines": [line(seat) for seat in seats],
        "levels": [(numeral(life), y(life)) for life in range(ceil(low / step) * step, high + 1, step)],
        "phases": [(phase, x(phase)) for phase in range(1, phases + 1, ceil(phases / _MOST_LABELS))],
        "rows": [(one.phase, one.move, [numeral(one.life[seat]) for seat in seats]) for one in readings[1:]],
    }
