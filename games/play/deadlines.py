"""What happens when nobody acts. Deadlines are stored, so they need no browser and survive a crash."""

from datetime import datetime, timedelta

from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from games.models import Challenge, Game, Heartbeat, Seat
from games.play.endings import cancel, end_lapsed_rematch_offers
from games.play.leaving import put_out
from games.play.locking import LockedGame, lock_game
from games.play.turns import deal
from oracion_site.web.transactions import write_transaction

BEAT_EVERY = timedelta(seconds=1)
OUTAGE = timedelta(seconds=3)  # A longer silence than this.
_QUICK_RESTART = 1.5 * BEAT_EVERY  # Enough for a process that has just started, or lost the database.
LEASE = timedelta(seconds=10)
NO_SHOW = "no-show"

# Sent with the `gap` of an outage, in the transaction that gives it back, for features with timers.
deadlines_moved = Signal()

_own_beat: datetime | None = None  # This process's latest. While it is fresh, a move need not ask.


def overdue_games(by: timedelta, most: int) -> list[str]:
    overdue = Game.objects.filter(due_at__lte=timezone.now() - by).order_by("due_at")
    return list(overdue.values_list("pk", flat=True)[:most])


@write_transaction()
def claim(game_id: str) -> bool:
    """Put a game that is due off by a lease, so that no other process attends to it unless this one dies."""
    now = timezone.now()
    return bool(Game.objects.filter(pk=game_id, due_at__lte=now).update(due_at=now + LEASE))


def settle(game_id: str) -> None:
    """Act on whichever deadline has passed, but for the computer's."""
    with lock_game(game_id) as locked:
        game = locked.game
        hold_time_in_an_outage(locked)
        if end_if_out_of_time(locked) or not game.expires_at or game.expires_at > locked.now:
            return
        if game.status == Game.Status.WAITING:
            cancel(locked)
        elif game.status == Game.Status.DEALING:
            deal(locked)
        elif game.status == Game.Status.OVER:
            end_lapsed_rematch_offers(locked)
        else:
            put_out(locked, game.to_move, "abandoned")


def end_if_out_of_time(locked: LockedGame) -> bool:
    if not any(seat.deadline for seat in locked.seats):
        return False
    hold_time_in_an_outage(locked)
    first = min((seat.deadline for seat in locked.seats if seat.deadline), default=None)
    if first is None or first > locked.now:
        return False
    late = [seat.index for seat in locked.seats if seat.deadline == first]
    never_came = locked.game.first_move_wait and not any(locked.seats[index].moves_made for index in late)
    put_out(locked, late, NO_SHOW if never_came else "time")
    return True


def beat() -> None:
    """Record that the site is up. After an outage or a jump of the system clock, move deadlines (H11)."""
    global _own_beat
    try:
        _own_beat = _record_beat()
    except Exception:
        _own_beat = None
        raise


@write_transaction()
def _record_beat() -> datetime:
    last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    now = timezone.now()  # Read once, so that whatever happens from here on is the next beat's to give back.
    if _is_gap(now - last.at):
        _move_deadlines(now - last.at)
    Heartbeat.objects.update(at=now)
    return now


def _is_gap(silence: timedelta) -> bool:
    """Whether the site was down, or the system clock was set. A silence is negative if it was set back."""
    return abs(silence) > (OUTAGE if _own_beat else _QUICK_RESTART)


def _move_deadlines(gap: timedelta) -> None:
    """Move all deadlines in a few statements, since a slow pass would itself be the next outage."""
    games = Game.objects.filter(due_at__isnull=False)
    # Games are locked in order and before their seats, as everywhere, so that nothing can deadlock.
    list(games.select_for_update().order_by("pk").values_list("pk"))
    Seat.objects.filter(game__in=games, deadline__isnull=False).update(deadline=F("deadline") + gap)
    games.update(expires_at=F("expires_at") + gap, version=F("version") + 1)  # Open tables catch up.
    if gap < timedelta():  # These cost nobody a game by coming early, but must not come late.
        games.update(computer_moves_at=F("computer_moves_at") + gap, due_at=F("due_at") + gap)
        Challenge.objects.untaken().update(present_until=F("present_until") + gap)
    deadlines_moved.send(Heartbeat, gap=gap)


def hold_time_in_an_outage(locked: LockedGame) -> None:
    locked.now = site_time(locked.now)


def site_time(now: datetime) -> datetime:
    """Until the next beat has moved the deadlines, it is still the moment of the last beat."""
    if _own_beat and not _is_gap(now - _own_beat):
        return now
    last = Heartbeat.objects.first()
    return last.at if last and _is_gap(now - last.at) else now
