from django.utils.translation import gettext

from games.engine import RULES
from games.engine.protocol import IllegalMoveError
from games.models import Game, Seat
from games.play.deadlines import end_if_out_of_time
from games.play.errors import OutOfDateError, PlayError
from games.play.locking import LockedGame, lock_game
from games.play.pinned import is_legal, position_of
from games.play.snapshot import Snapshot
from games.play.turns import record, step_due


def make_move(game_id: str, user_id: int | None, move: str, moves_made: int) -> Snapshot:
    """`moves_made` is the seat's own count when the move was offered, so that it counts once (H7)."""
    with lock_game(game_id) as locked:
        apply_move(locked, locked.seat_of(user_id), move, moves_made)
    return locked.snapshot


def make_computer_move(game_id: str, seat: int, move: str, moves_made: int) -> None:
    with lock_game(game_id) as locked:
        apply_move(locked, locked.seats[seat], move, moves_made)


def apply_move(locked: LockedGame, seat: Seat, move: str, moves_made: int) -> None:
    """Check a move, apply it and store it."""
    game = locked.game
    check_up_to_date(game, moves_made, seat.moves_made)
    if end_if_out_of_time(locked) and not (seat.index in game.to_move and is_legal(game, seat.index, move)):
        return
    if seat.index not in game.to_move:
        raise PlayError(gettext("It is not your turn."))
    table = position_of(game)
    if (step := step_due(game, table)) and seat.computer:
        move = step.move
    elif step and move != step.move:
        raise PlayError(gettext("In this guided game, make the move that the advice asks for."))
    chance = game.policy.chance(game, locked.seats, step)
    try:
        events = RULES[game.kind].apply(table, seat.index, move, chance)
    except IllegalMoveError:
        raise PlayError(gettext("The rules do not allow that move now.")) from None
    record(locked, seat, move, table, events, chance)


def check_up_to_date(game: Game, moves_seen: int, moves_made: int) -> None:
    """Refuse what was offered in a game that has since ended or moved on."""
    if game.status != Game.Status.PLAYING:
        raise OutOfDateError(gettext("This game is not in progress."))
    if moves_seen != moves_made:
        raise OutOfDateError(gettext("That move was already made, or the table has changed. Here it is now."))
