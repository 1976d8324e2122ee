"""A game that is locked for a change."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from games.models import Game, Seat
from games.play import queries
from games.play.announcements import PROCESS_GROUP, announce, game_group
from games.play.errors import ForbiddenError
from games.play.snapshot import Snapshot, snapshot_of
from oracion_site.web.transactions import write_transaction

_SOON = timedelta(seconds=10)  # The timekeeper finds later deadlines by itself.


class LockedGame:
    """Change `game` and `seats` by assigning to their fields: a list changed in place is not noticed."""

    snapshot: Snapshot  # Once the block has ended.

    def __init__(self, game: Game, seats: Sequence[Seat]) -> None:
        self.game, self.seats = game, seats
        self.now = timezone.now()
        self._as_read = {row: vars(row).copy() for row in (game, *seats)}

    def seat_of(self, user_id: int | None) -> Seat:
        """H4: a seat comes from the login alone."""
        for seat in self.seats:
            if user_id is not None and seat.user_id == user_id:
                return seat
        raise ForbiddenError(gettext("You are watching this game, not playing in it."))

    def save(self) -> None:
        game = self.game
        changed = any(map(self._changes, self._as_read))
        game.version += changed
        deadlines = (game.expires_at, game.computer_moves_at, *(seat.deadline for seat in self.seats))
        game.due_at = min(filter(None, deadlines), default=None)
        for row in self._as_read:
            if changes := self._changes(row):
                queries.update(row, changes)
        self.snapshot = snapshot_of(game, self.seats)
        if changed:
            announce(game_group(game.pk), "game", snapshot=msgspec.msgpack.encode(self.snapshot))
        if changed and game.due_at and (wait := game.due_at - timezone.now()) < _SOON:
            announce(PROCESS_GROUP, "due", game=game.pk, seconds=wait.total_seconds())

    def _changes(self, row: models.Model) -> dict[str, object]:
        as_read = self._as_read[row]
        return {name: value for name, value in vars(row).items() if value != as_read.get(name, value)}


@contextmanager
def lock_game(game_id: str) -> Iterator[LockedGame]:
    """One transaction. An exception in the block undoes all of it (H6)."""
    with write_transaction():
        if not (seats := queries.seats_at(game_id, lock=True)):
            raise Game.DoesNotExist
        locked = LockedGame(seats[0].game, seats)
        yield locked
        locked.save()
