"""One version of a game, secrets included: all that any viewer's table is rendered from.

It passes between server processes, so that a push needs no query. It never goes to a browser.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import translation
from msgspec import Struct, convert
from msgspec.structs import replace

from cards.spec.card import LANGUAGES, Words
from games.engine.fair import seed_hash
from games.engine.protocol import Outcome
from games.models import Game, Seat
from games.modes import Policy, policy_of
from games.play.history import finished_moves
from games.play.portraits import portrait_of
from games.play.queries import seats_at

RECENT_MOVES = 8  # A snapshot carries the events of so many moves, for the log and the last combat.


class SeatSnapshot(Struct, frozen=True):
    """The Seat's attributes of these names, with its player's name and picture."""

    user_id: int | None
    computer: str
    moves_made: int
    time_left: timedelta | None
    deadline: datetime | None
    owes_randomness: bool
    wants_rematch: bool
    rating_change: int | None
    standing_pass: bool
    private_changes: int
    place: int | None = None
    name: Words = Words("")
    avatar: str = ""  # The address of a square picture. Empty if nobody holds the seat.


class Snapshot(Struct, frozen=True):
    id: str
    kind: str
    status: str
    version: int
    mode: str
    seats: tuple[SeatSnapshot, ...]
    seed_hash: str
    cards: tuple[str, ...]
    move_count: int
    position: str
    recent: tuple[str, ...]  # The events of the latest moves, the last being number `move_count`.
    to_move: tuple[int, ...]
    outcome: Outcome | None
    rematch: str | None
    reason: str = ""  # Why it ended, or was called off.
    finished_at: datetime | None = None

    @property
    def policy(self) -> Policy:
        return policy_of(self.mode)

    @property
    def way_back(self) -> tuple[str, str] | None:
        return self.policy.way_back(self.id)

    def shows_secrets(self) -> bool:
        """Whether anyone may see the decks, the hidden cards and the seed (H1). This may make a query."""
        return self.status == Game.Status.OVER and not self.policy.keeps_secrets(self.id)

    def seat_of(self, user_id: int | None) -> int | None:
        return next(
            (index for index, seat in enumerate(self.seats) if user_id and seat.user_id == user_id), None
        )

    def version_for(self, seat: int | None) -> int:
        """The version that a viewer is told, which leaves out the private changes of others (H2)."""
        others = (other for index, other in enumerate(self.seats) if index != seat)
        return self.version - sum(other.private_changes for other in others)

    def is_offering_rematch(self, seat: int | None) -> bool:
        return seat is not None and self.seats[seat].wants_rematch and not self.rematch


def snapshot_of(game: Game, seats: Sequence[Seat]) -> Snapshot:
    position, recent, outcome = game.position, game.recent, None
    if game.status == Game.Status.OVER:
        moves = finished_moves(game.pk, game.finished_at)[-RECENT_MOVES:]
        position, recent = moves[-1].position, [move.events for move in moves]
        outcome = Outcome.of_places([seat.place or 0 for seat in seats], game.reason)
    return Snapshot(
        id=game.pk,
        kind=game.kind,
        status=str(game.status),
        version=game.version,
        mode=game.mode,
        seats=tuple(map(_seat_snapshot, seats)),
        seed_hash=seed_hash(game.seed),
        cards=tuple(game.cards.values()),
        move_count=game.move_count,
        position=position,
        recent=tuple(recent),
        to_move=tuple(game.to_move),
        outcome=outcome,
        rematch=game.rematch_id,
        reason=game.reason,
        finished_at=game.finished_at,
    )


def read_snapshot(game_id: str) -> Snapshot | None:
    seats = seats_at(game_id)
    return snapshot_of(seats[0].game, seats) if seats else None


def _seat_snapshot(seat: Seat) -> SeatSnapshot:
    name = Words(*(_name_in(seat, language) for language in LANGUAGES))
    return replace(convert(seat, SeatSnapshot, from_attributes=True), name=name, avatar=portrait_of(seat))


def _name_in(seat: Seat, language: str) -> str:
    with translation.override(language):
        return str(seat)
