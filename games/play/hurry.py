from django.utils import timezone

from games.models import Game, Seat
from games.play.announcements import PROCESS_GROUP, announce
from oracion_site.web.transactions import write_transaction


@write_transaction()
def hurry_computer(game_id: str, user_id: int | None, move_count: int) -> None:
    """Ends the computer's pause after that move, if the only person in the game has seen the move.

    Nothing that a table shows changes, so the game keeps its version and nothing is pushed.
    """
    people = Seat.objects.filter(game=game_id, computer="").values_list("user", flat=True)
    if user_id is None or list(people) != [user_id]:
        return
    now = timezone.now()
    pausing = Game.objects.filter(pk=game_id, move_count=move_count, computer_moves_at__gt=now)
    if pausing.update(computer_moves_at=now, due_at=now):
        announce(PROCESS_GROUP, "due", game=game_id, seconds=0)
