"""What happens when nobody acts. Deadlines are stored, so they need no browser and survive a crash."""

from datetime import datetime, timedelta

from django.db.models import F, Min
from django.utils import timezone

from games.clocks import CLOCKS
from games.engine.protocol import Outcome
from games.models import Game, Heartbeat
from games.play.endings import cancel, finish
from games.play.sitting import Sitting, locked
from games.play.turns import deal
from games.writing import writing

BEAT_EVERY = timedelta(seconds=1)
OUTAGE = timedelta(seconds=3)  # A longer silence than this.
_QUICK_RESTART = 1.5 * BEAT_EVERY  # Enough for a process that has just started, or lost the database.
LEASE = timedelta(seconds=10)

_own_beat: datetime | None = None  # This process's latest. While it is fresh, a move need not ask.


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
        _hold_time_in_an_outage(sitting)
        if end_if_out_of_time(sitting) or not game.expires_at or game.expires_at > sitting.now:
            return
        if game.status == Game.Status.WAITING:
            cancel(sitting)
        elif game.status == Game.Status.DEALING:
            deal(sitting)
        else:
            finish(sitting, _loss_for(game.to_move, "abandoned"))


def end_if_out_of_time(sitting: Sitting) -> bool:
    if sitting.game.clock not in CLOCKS:
        return False
    _hold_time_in_an_outage(sitting)
    first = min((seat.deadline for seat in sitting.seats if seat.deadline), default=None)
    if first is None or first > sitting.now:
        return False
    finish(sitting, _loss_for([seat.index for seat in sitting.seats if seat.deadline == first], "time"))
    return True


def beat() -> None:
    """Record that the site is up. If it has been down, move every deadline on by that long (H11)."""
    global _own_beat
    try:
        _own_beat = _record_beat()
    except Exception:
        _own_beat = None
        raise


@writing()
def _record_beat() -> datetime:
    last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    if (silence := timezone.now() - last.at) > _longest_silence():
        _give_back(silence)
    now = timezone.now()  # Again, or a slow giving back would count as the next outage.
    Heartbeat.objects.update(at=now)
    return now


def _longest_silence() -> timedelta:
    return OUTAGE if _own_beat else _QUICK_RESTART


def _give_back(silence: timedelta) -> None:
    running = Game.objects.filter(status=Game.Status.PLAYING, clock__in=CLOCKS)
    for game_id in running.order_by("pk").values_list("pk", flat=True):
        with locked(game_id) as sitting:  # As a move locks it, so that the two cannot deadlock.
            for seat in sitting.seats:
                seat.deadline = seat.deadline and seat.deadline + silence
    Game.objects.unfinished().update(expires_at=F("expires_at") + silence)


def _hold_time_in_an_outage(sitting: Sitting) -> None:
    """Until the next beat gives an outage back, it is still the moment at which the site went down."""
    if _own_beat and timedelta() <= sitting.now - _own_beat <= OUTAGE:
        return
    if last := Heartbeat.objects.filter(at__lt=sitting.now - _longest_silence()).first():
        sitting.now = last.at


def _loss_for(seats: list[int], reason: str) -> Outcome:
    return Outcome(1 - seats[0] if len(seats) == 1 else None, reason)
