"""What happens when nobody acts. Deadlines are stored, so they need no browser and survive a crash."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Min
from django.utils import timezone

from games.engine.protocol import Outcome
from games.models import Game, Heartbeat, Seat
from games.play.endings import cancel, finish
from games.play.sitting import Sitting, locked
from games.play.turns import deal

BEAT_EVERY = timedelta(seconds=1)
OUTAGE = timedelta(seconds=3)  # A longer silence than this.
LEASE = timedelta(seconds=10)


def claim_due_games(most: int) -> tuple[list[str], datetime | None]:
    """The games that this process must now `settle`, and when the next is due.

    A claim moves `due_at` on by a lease: no other process takes the game, unless this one dies.
    """
    now = timezone.now()
    due = Game.objects.filter(due_at__lte=now)
    candidates = list(due.order_by("due_at").values_list("pk", flat=True)[:most])
    claimed = [game_id for game_id in candidates if due.filter(pk=game_id).update(due_at=now + LEASE)]
    return claimed, Game.objects.filter(due_at__isnull=False).aggregate(next=Min("due_at"))["next"]


def settle(game_id: str) -> None:
    """Act on whichever deadline has passed, but for the computer's."""
    with locked(game_id) as sitting:
        game = sitting.game
        if end_if_out_of_time(sitting) or not game.expires_at or game.expires_at > sitting.now:
            return
        if game.status == Game.Status.WAITING:
            cancel(sitting)
        elif game.status == Game.Status.DEALING:
            deal(sitting)
        else:
            finish(sitting, _loss_for(game.to_move, "abandoned"))


def end_if_out_of_time(sitting: Sitting) -> bool:
    first = min((seat.deadline for seat in sitting.seats if seat.deadline), default=None)
    if first is None or first > sitting.now:
        return False
    if Heartbeat.objects.filter(at__lt=sitting.now - OUTAGE).exists():
        return False  # The next beat gives the outage back.
    finish(sitting, _loss_for([seat.index for seat in sitting.seats if seat.deadline == first], "time"))
    return True


@transaction.atomic
def beat() -> None:
    """Record that the site is up. If it has been down, move every running clock on by that long (H11)."""
    last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    now = timezone.now()
    if (silence := now - last.at) > OUTAGE:
        running = Seat.objects.filter(game__status=Game.Status.PLAYING, deadline__isnull=False)
        running.update(deadline=F("deadline") + silence)
        Game.objects.filter(pk__in=running.values("game")).update(version=F("version") + 1)
    Heartbeat.objects.update(at=now)


def _loss_for(seats: list[int], reason: str) -> Outcome:
    return Outcome(1 - seats[0] if len(seats) == 1 else None, reason)
