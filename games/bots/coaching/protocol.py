"""What the coach needs to know of each game."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Protocol

from games.bots.coaching import amber, oracion
from games.bots.sight import Sight
from games.engine import RULES


class Coaching(Protocol):
    @property
    def PLAYOUTS(self) -> int:  # noqa: N802
        """How many results give a chance to within a few points."""

    @property
    def WORTH(self) -> Mapping[str, float]:  # noqa: N802
        """What one more of each measure is worth to a player. Only the ratios matter."""

    def result(self, table: Any, seat: int, move: str, seed: int) -> float:
        """Make the move and play to the end. On average this is the chance to win, with a draw as half."""

    def measures(self, table: Any, seat: int, move: str, seed: int) -> dict[str, float]:
        """Make the move, play on for a little, and count what a player would."""


COACHING: dict[str, Coaching] = {"oracion": oracion, "amber": amber}


def guessed_tables(sight: Sight, random: Random) -> Iterator[tuple[Any, int]]:
    """Yield states that fit the sight, each with a seed that gives every move tried in it the same luck."""
    resample = RULES[sight.game].resample
    while True:
        yield (
            resample(sight.view, sight.seat, sight.own_deck, sight.catalogue, random),
            random.getrandbits(48),
        )
