from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple


class Pairing(NamedTuple):
    table: int  # From 1.
    first: int
    second: int | None  # None for a bye.


class Result(NamedTuple):
    """A match that has ended. After a double forfeit both scores are 0."""

    round: int
    table: int
    first: int
    second: int | None
    first_score: float
    second_score: float

    def sides(self) -> Iterator[tuple[int, int | None, float]]:
        """Yield each player with their opponent and their own score."""
        yield self.first, self.second, self.first_score
        if self.second is not None:
            yield self.second, self.first, self.second_score


class Field(NamedTuple):
    """All that the next round's pairing depends on."""

    round: int  # The one to be paired, from 1.
    seeds: Sequence[int]  # Those who began the first round, the favourite first.
    present: Collection[int]  # Those who can play now, latecomers included.
    results: Sequence[Result] = ()
    blocks: Collection[tuple[int, int]] = ()
    lot: str = ""  # It seeds the choice between pairings that are equally good.


def points_of(results: Iterable[Result]) -> dict[int, float]:
    points: dict[int, float] = defaultdict(float)
    for result in results:
        for player, _, score in result.sides():
            points[player] += score
    return points
