"""Several moves for one click. Each is stored and announced by itself, just as if it had been clicked."""

from contextlib import suppress

from django.utils.translation import gettext

from games.engine.shortcuts import END_TURN, GAMES_WITH_PASSING, PASS, keeps_card
from games.models import Game, Seat
from games.play.errors import OutOfDateError, PlayError
from games.play.locking import LockedGame, lock_game
from games.play.moves import apply_move, check_up_to_date, make_move
from games.play.pinned import is_legal
from games.play.snapshot import Snapshot


def keep_and_end_turn(game_id: str, user_id: int | None, move: str, moves_made: int) -> Snapshot:
    """Put the drawn card in the Cabal by `move`, and end the turn.

    These are two transactions, so that the opponent gets the same tables and versions as from two clicks.
    """
    with lock_game(game_id) as locked:
        seat = locked.seat_of(user_id)
        _refuse_in_guided_game(locked.game)
        if not keeps_card(move):
            raise PlayError(gettext("The rules do not allow that move now."))
        apply_move(locked, seat, move, moves_made)
        # Another card may be due to be drawn, or the clock may have ended the game.
        may_end = seat.index in locked.game.to_move and is_legal(locked.game, seat.index, END_TURN)
    if may_end:
        with suppress(OutOfDateError):  # The game ended meanwhile, or another tab was quicker.
            return make_move(game_id, user_id, END_TURN, moves_made + 1)
    return locked.snapshot


def start_standing_pass(game_id: str, user_id: int | None, move_count: int) -> Snapshot:
    """Pass for the player from now on, and at once if it is their turn.

    `move_count` is the game's when this was offered, so that nobody passes on a card that they have not seen.
    """
    with lock_game(game_id) as locked:
        game, seat = locked.game, locked.seat_of(user_id)
        _refuse_in_guided_game(game)
        if game.kind not in GAMES_WITH_PASSING:
            raise PlayError(gettext("Nobody passes in this game."))
        check_up_to_date(game, move_count, game.move_count)
        if is_legal(game, seat.index, PASS):
            seat.standing_pass = True
            apply_move(locked, seat, PASS, seat.moves_made)
        else:
            _set_in_private(seat, standing_pass=True)
    return locked.snapshot


def stop_standing_pass(game_id: str, user_id: int | None) -> Snapshot:
    with lock_game(game_id) as locked:
        seat = locked.seat_of(user_id)
        if seat.standing_pass and is_legal(locked.game, seat.index, PASS):
            locked.game.computer_moves_at = None
        _set_in_private(seat, standing_pass=False)
    return locked.snapshot


def make_standing_pass(game_id: str) -> bool:
    """Make the standing pass that is due, and return whether there was one."""
    with lock_game(game_id) as locked:
        if not (seat := _seat_due_to_pass(locked)):
            return False
        if seat.deadline and seat.time_left:
            seat.deadline = locked.now + seat.time_left  # The wait was the server's, and so is given back.
        apply_move(locked, seat, PASS, seat.moves_made)
    return True


def _seat_due_to_pass(locked: LockedGame) -> Seat | None:
    game = locked.game
    if not game.computer_moves_at or game.computer_moves_at > locked.now:
        return None
    passing = (seat for seat in locked.seats if seat.standing_pass)
    return next((seat for seat in passing if is_legal(game, seat.index, PASS)), None)


def _set_in_private(seat: Seat, *, standing_pass: bool) -> None:
    seat.private_changes += seat.standing_pass != standing_pass
    seat.standing_pass = standing_pass


def _refuse_in_guided_game(game: Game) -> None:
    if game.policy.has_script:
        raise PlayError(gettext("In this guided game, make the move that the advice asks for."))
