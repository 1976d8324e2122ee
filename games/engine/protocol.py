"""What every game offers. Bots, storage and scenarios use nothing else."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from games.engine.card import Card
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.handicap import EVEN, Handicaps

SEAT_NAMES = "abcd"  # As moves and scenarios write seats 0 to 3.

# A viewer is the seats whose secrets they may see: `(seat,)` for a player.
Viewer = Collection[int]
SPECTATOR: Viewer = ()
ALL_SEEING: Viewer = (0, 1, 2, 3)

TableT = TypeVar("TableT")
ViewT = TypeVar("ViewT")
TableT_contra = TypeVar("TableT_contra", contravariant=True)


class Outcome(Struct, frozen=True):
    winner: int | None  # None in a draw.
    reason: str
    places: tuple[int, ...] = ()  # For each seat, from 1. Between two seats they follow from the winner.

    def __post_init__(self) -> None:
        if not self.places:
            force_setattr(self, "places", tuple(1 if self.winner in (None, seat) else 2 for seat in (0, 1)))

    @classmethod
    def of_places(cls, places: Sequence[int], reason: str) -> "Outcome":
        return cls(places.index(1) if places.count(1) == 1 else None, reason, tuple(places))

    @classmethod
    def lost_by(cls, losers: Collection[int], seats: int, reason: str) -> "Outcome":
        """The losers share the last place, and all others the first. If everybody loses, it is a draw."""
        last = seats - len(losers) + 1
        return cls.of_places([last if seat in losers else 1 for seat in range(seats)], reason)

    def score(self, seat: int) -> float:
        """1 for a win, 0.5 for a draw and 0 for a loss."""
        return 0.0 if self.places[seat] > 1 else 0.5 if self.winner is None else 1.0


class IllegalMoveError(ValueError):
    """The rules do not allow this move now."""


class MalformedMoveError(IllegalMoveError):
    """This is no move of the game at any time."""


class Rules(Protocol[TableT, ViewT]):
    @property
    def Table(self) -> type[TableT]:  # noqa: N802
        """The type of the whole state, secrets included."""

    @property
    def SEATS(self) -> range:  # noqa: N802
        """How many may play."""

    def start(
        self, decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps = EVEN
    ) -> tuple[TableT, list[Event]]:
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


class RulesForMore(Protocol[TableT_contra]):
    """What a game adds if it can go on without one of its players."""

    def leave(self, table: TableT_contra, seats: Collection[int], reason: str, chance: Chance) -> list[Event]:
        """Put these seats out together, and run on to the next decision.

        Whoever goes out of a game that goes on, for this or any reason, has an "out" event with their place.
        """

    def places(self, table: TableT_contra) -> list[int | None]:
        """The place of each seat that is out of a game that goes on."""


def refusal(move: str, verbs: Collection[str]) -> IllegalMoveError:
    if move.partition(" ")[0] in verbs:
        return IllegalMoveError(f"“{move}” is not legal now")
    return MalformedMoveError(f"“{move}” is not a move")


def seat_named(letter: str | None) -> int | None:
    return {name: seat for seat, name in enumerate(SEAT_NAMES)}.get(letter or "")


def result_name(outcome: Outcome | None) -> str | None:
    if outcome is None:
        return None
    return "draw" if outcome.winner is None else SEAT_NAMES[outcome.winner]
