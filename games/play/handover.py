"""What happens to seats when their people change: they log in, or are renamed, banned or deleted."""

from contextlib import suppress

from django.db.models import F

from games.models import Game, Seat
from games.play.endings import decline
from games.play.errors import OutOfDateError
from games.play.leaving import concede
from games.play.locking import lock_game
from games.play.records import count_result


def hand_over(guest_id: int, account_id: int) -> bool:
    """Give the account the guest's seats, except where it has another.

    Returns whether such a game is unfinished. The guest concedes it on being deleted.
    """
    left_unfinished = False
    for game_id in _games_of(guest_id):
        with lock_game(game_id) as locked:
            game, seat = locked.game, locked.seat_of(guest_id)
            if any(other.user_id == account_id for other in locked.seats):
                left_unfinished |= game.status in Game.UNFINISHED
                continue
            seat.user_id = account_id
            if game.status == Game.Status.OVER:
                count_result(game, seat, locked.seats)
    return left_unfinished


def concede_games(user_id: int) -> None:
    for game_id in _games_of(user_id, game__status__in=Game.UNFINISHED):
        concede(game_id, user_id)
    challenges = Game.objects.filter(invitee=user_id, status=Game.Status.WAITING)
    for challenge in challenges.only("pk").order_by("pk"):
        with suppress(OutOfDateError):
            decline(challenge.pk, user_id)


def leave_games(user_id: int) -> None:
    """Concede what is unfinished. Every game stays whole, with "Former player" in the seat."""
    concede_games(user_id)
    _redraw_tables(user_id)
    Seat.objects.filter(user=user_id).update(user=None, wants_rematch=False)


def show_new_name(user_id: int) -> None:
    for game_id in _games_of(user_id, game__status__in=Game.UNFINISHED):
        with lock_game(game_id) as locked:
            locked.game.version += 1  # Announced, so that the opponent sees it at once.
    _redraw_tables(user_id, status=Game.Status.OVER)


def _games_of(user_id: int, **conditions: object) -> list[str]:
    """In one order for everyone, since a caller's transaction may come to hold all their locks."""
    seats = Seat.objects.filter(user=user_id, **conditions)
    return list(seats.order_by("game_id").values_list("game", flat=True))


def _redraw_tables(user_id: int, **conditions: object) -> None:
    """In one statement, however many there are: a room that is open notices the new version by itself."""
    Game.objects.of(user_id).filter(**conditions).update(version=F("version") + 1)
