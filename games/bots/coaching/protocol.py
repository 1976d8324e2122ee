"""What the coach needs to know of each game."""

from collections.abc import Mapping
from typing import Any, Protocol

from games.bots.coaching import amber, oracion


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
