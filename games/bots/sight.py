"""What a computer player is given, and what each game's strategy offers."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from games.engine.card import Card


class Sight(NamedTuple):
    """All that a person in the seat would know. The real state is not in it."""

    game: str
    seat: int
    view: Any
    moves: Sequence[str]
    own_deck: Sequence[Card]  # In no telling order.
    catalogue: Sequence[Card]


class Strategy(Protocol):
    @property
    def PLAYOUTS(self) -> int:  # noqa: N802
        """The search budget that comes to about a second a move."""

    def choose(self, sight: Sight, random: Random) -> str:
        """The `normal` player's move."""

    def play_out(self, table: Any, seat: int, move: str, seed: int) -> float:
        """Make the move in a resampled state and play on. The score is about 1 for a win and 0 for a loss.

        A seed brings the same luck whatever the move.
        """
