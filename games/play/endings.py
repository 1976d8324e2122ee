"""The ways a game stops. None of them needs the engine, so they work when it has failed (H6)."""

from datetime import timedelta

from django.utils.translation import gettext

from games.engine.protocol import Outcome
from games.models import Game
from games.play.errors import OutOfDateError
from games.play.ratings import rate
from games.play.records import count_results
from games.play.sitting import Sitting, locked
from games.snapshot import Snapshot


def concede(game_id: str, user_id: int | None) -> Snapshot:
    """Before the deal this only calls the game off."""
    with locked(game_id) as sitting:
        seat = sitting.seat_of(user_id)
        if sitting.game.status == Game.Status.PLAYING:
            finish(sitting, Outcome(1 - seat.index, "conceded"))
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
    """Record the result. A rated game is called off instead if a player never moved (H22)."""
    game = sitting.game
    if game.rated and not all(seat.moves_made for seat in sitting.seats):
        cancel(sitting)
        return
    game.winner, game.reason = outcome.winner, outcome.reason
    _stop(sitting, Game.Status.OVER)
    for seat in sitting.seats:
        seat.finished_at, seat.listed = sitting.now, game.listed and not game.staff_only
        seat.score = 0.5 if outcome.winner is None else float(outcome.winner == seat.index)
    count_results(game, sitting.seats)
    if game.rated:
        rate(game.kind, sitting.seats)


def cancel(sitting: Sitting) -> None:
    """Stop the game without a result, and clear its table."""
    _stop(sitting, Game.Status.CANCELLED)
    sitting.game.position = ""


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
