"""The ways a game stops. None of them needs the engine, so they work when it has failed (H6)."""

from datetime import timedelta

from django.utils.translation import gettext

from games.engine.protocol import Outcome
from games.models import Game
from games.play.errors import OutOfDateError
from games.play.history import archive
from games.play.records import count_result
from games.play.sitting import Sitting, locked
from games.play.snapshot import Snapshot


def concede(game_id: str, user_id: int | None) -> Snapshot:
    """Before the deal this only calls the game off."""
    with locked(game_id) as sitting:
        seat = sitting.seat_of(user_id)
        if sitting.game.status == Game.Status.PLAYING:
            finish(sitting, Outcome.lost_by([seat.index], len(sitting.seats), "conceded"))
        elif sitting.game.status in Game.UNFINISHED:
            cancel(sitting)
    return sitting.snapshot


def call_off(game_id: str, user_id: int | None) -> Snapshot:
    """Cancel a game that has not been dealt. It never concedes one that has begun meanwhile (H21)."""
    with locked(game_id) as sitting:
        sitting.seat_of(user_id)
        if sitting.game.status in (Game.Status.PLAYING, Game.Status.OVER):
            raise OutOfDateError(gettext("The game has already begun, so it was not called off."))
        if sitting.game.status in Game.UNFINISHED:
            cancel(sitting)
    return sitting.snapshot


def finish(sitting: Sitting, outcome: Outcome) -> None:
    """Record the result, and do what the game's mode has follow from it."""
    game, seats = sitting.game, sitting.seats
    if not game.policy.has_result(seats):
        cancel(sitting)
        return
    _stop(sitting, Game.Status.OVER)
    game.reason = outcome.reason
    for seat in seats:
        seat.finished_at, seat.listed = sitting.now, game.listed
        seat.place, seat.score = outcome.places[seat.index], outcome.score(seat.index)
    # Counted in the order of the users, so that two games between the same people cannot deadlock.
    for seat in sorted(seats, key=lambda seat: seat.user_id or 0):
        count_result(game, seat, seats)
    game.policy.on_result(game, seats)


def cancel(sitting: Sitting) -> None:
    _stop(sitting, Game.Status.CANCELLED)


def end_rematch_offer(sitting: Sitting) -> None:
    sitting.game.expires_at = None
    for seat in sitting.seats:
        seat.wants_rematch = False


def _stop(sitting: Sitting, status: Game.Status) -> None:
    game = sitting.game
    game.status, game.finished_at, game.to_move = status, sitting.now, []
    game.expires_at = game.computer_moves_at = None
    for seat in sitting.seats:
        if seat.deadline:
            seat.time_left, seat.deadline = max(seat.deadline - sitting.now, timedelta()), None
    archive(game)
