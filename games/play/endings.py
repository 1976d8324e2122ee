"""The ways a game stops. None of them needs the engine, so they work when it has failed (H6)."""

from collections.abc import Iterable
from datetime import datetime

from django.utils.translation import gettext

from games.engine.protocol import Outcome
from games.models import Game, Seat
from games.play.clocks import stop_clock
from games.play.errors import ForbiddenError, OutOfDateError
from games.play.history import archive
from games.play.locking import LockedGame, lock_game
from games.play.records import count_result

DECLINED = "declined"


def decline(game_id: str, user_id: int | None) -> None:
    """Call off a challenge, as the person whom it is for."""
    with lock_game(game_id) as locked:
        if user_id is None or locked.game.invitee_id != user_id:
            raise ForbiddenError(gettext("This challenge is for another player."))
        if locked.game.status == Game.Status.WAITING:
            locked.game.reason = DECLINED
            cancel(locked)
        elif locked.game.status != Game.Status.CANCELLED:
            raise OutOfDateError(gettext("The game has already begun, so it was not called off."))


def annul(game_id: str) -> None:
    """End a game with no result, since what it was played for is gone or decided."""
    with lock_game(game_id) as locked:
        if locked.game.status in Game.UNFINISHED:
            cancel(locked)


def finish(locked: LockedGame, outcome: Outcome) -> None:
    """Record the result, and do what the game's mode has follow from it."""
    game, seats = locked.game, locked.seats
    if not game.policy.has_result(seats):
        cancel(locked)
        return
    _stop(locked, Game.Status.OVER)
    game.reason = outcome.reason
    for seat in seats:
        seat.finished_at, seat.listed = locked.now, game.listed
        seat.place, seat.score = outcome.places[seat.index], outcome.score(seat.index)
    # Counted in the order of the users, so that two games between the same people cannot deadlock.
    for seat in sorted(seats, key=lambda seat: seat.user_id or 0):
        count_result(game, seat, seats)
    game.policy.on_result(game, seats)


def cancel(locked: LockedGame) -> None:
    _stop(locked, Game.Status.CANCELLED)


def end_lapsed_rematch_offers(locked: LockedGame) -> None:
    for seat in locked.seats:
        seat.wants_rematch = seat.wants_rematch and (seat.rematch_until or locked.now) > locked.now
    locked.game.expires_at = first_lapse(locked.seats)


def first_lapse(seats: Iterable[Seat]) -> datetime | None:
    return min(
        (seat.rematch_until for seat in seats if seat.wants_rematch and seat.rematch_until), default=None
    )


def _stop(locked: LockedGame, status: Game.Status) -> None:
    game = locked.game
    game.status, game.finished_at, game.to_move = status, locked.now, []
    game.expires_at = game.computer_moves_at = None
    for seat in locked.seats:
        seat.standing_pass = False
        if seat.deadline:
            stop_clock(seat, locked.now)
    archive(game)
