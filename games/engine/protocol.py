"""What every game offers. Bots, storage and scenarios use nothing else."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from games.engine.card import Card
from games.engine.chance import Chance
from games.engine.events import Event

SEAT_NAMES = "ab"  # As moves and scenarios write seats 0 and 1.

# A viewer is the seats whose secrets they may see: `(seat,)` for a player.
Viewer = Collection[int]
SPECTATOR: Viewer = ()
ALL_SEEING: Viewer = (0, 1)

TableT = TypeVar("TableT")
ViewT = TypeVar("ViewT")


class Outcome(Struct, frozen=True):
    winner: int | None  # None in a draw.
    reason: str


class IllegalMoveError(ValueError):
    """The rules do not allow this move now."""


class MalformedMoveError(IllegalMoveError):
    """This is no move of the game at any time."""


class Rules(Protocol[TableT, ViewT]):
    @property
    def Table(self) -> type[TableT]:  # noqa: N802
        """The type of the whole state, secrets included."""

    def start(self, decks: Sequence[Sequence[Card]], chance: Chance) -> tuple[TableT, list[Event]]:
        """Deal, and run on to the first decision."""

    def to_move(self, table: TableT) -> tuple[int, ...]:
        """The seats that may act. There are none once the game is over."""

    def legal_moves(self, table: TableT, seat: int) -> list[str]:
        """Without repeats, in an order that depends only on what that seat sees."""

    def apply(self, table: TableT, seat: int, move: str, chance: Chance) -> list[Event]:
        """Make a move and run on to the next decision. An illegal one raises and changes nothing."""

    def outcome(self, table: TableT) -> Outcome | None: ...

    def copy(self, table: TableT) -> TableT: ...

    def view(self, table: TableT, viewer: Viewer) -> ViewT:
        """All that the viewer may see, and nothing else."""

    def resample(
        self, view: ViewT, seat: int, own_deck: Sequence[Card], catalogue: Sequence[Card], random: Random
    ) -> TableT:
        """A whole state that fits the seat's view, with guesses for all that is hidden from it."""

    def position(self, view: ViewT) -> dict[str, Any]:
        """The view in the form that scenarios compare."""


def refusal(move: str, verbs: Collection[str]) -> IllegalMoveError:
    if move.partition(" ")[0] in verbs:
        return IllegalMoveError(f"“{move}” is not legal now")
    return MalformedMoveError(f"“{move}” is not a move")


def result_name(outcome: Outcome | None) -> str | None:
    if outcome is None:
        return None
    return "draw" if outcome.winner is None else SEAT_NAMES[outcome.winner]
