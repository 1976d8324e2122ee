"""Starts and stops the players' clocks. A clock starts only once the move before has had time to show."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from games.engine.events import Event
from games.models import Seat
from games.models.clocks import CLOCKS
from games.play.locking import LockedGame
from games.play.pace import LONGEST_SCENE, time_to_show


def run_clocks(locked: LockedGame, mover: Seat | None, events: Sequence[Event]) -> None:
    """H11: a clock that was already running is left alone. The computer has none."""
    clock, wait = CLOCKS.get(locked.game.clock), locked.game.first_move_wait
    if not (clock or wait):
        return
    # A mover who skipped the last scene has left the other player still watching it.
    watching = _wait_left(mover, locked.now) if mover else timedelta()
    starts_at = locked.now + min(watching + time_to_show(events), LONGEST_SCENE)
    for seat in locked.seats:
        if seat.computer:
            continue
        if wait and not seat.moves_made:
            seat.time_left = wait
        elif seat.time_left is None or (wait and seat is mover and seat.moves_made == 1):
            seat.time_left, seat.deadline = clock.time if clock else None, None
        elif clock and seat is mover and seat.deadline:
            seat.time_left = clock.after_move(stop_clock(seat, locked.now))
        elif seat.deadline and seat.index not in locked.game.to_move:  # O28: somebody has left.
            stop_clock(seat, locked.now)
        if seat.index in locked.game.to_move and seat.time_left is not None and not seat.deadline:
            seat.deadline = starts_at + seat.time_left


def stop_clock(seat: Seat, now: datetime) -> timedelta:
    """Stops a running clock, and returns its time. A wait that was not used up is not added to it."""
    assert seat.deadline
    seat.time_left = max(seat.deadline - now - _wait_left(seat, now), timedelta())
    seat.deadline = None
    return seat.time_left


def _wait_left(seat: Seat, now: datetime) -> timedelta:
    if seat.deadline is None or seat.time_left is None:
        return timedelta()
    return max(seat.deadline - seat.time_left - now, timedelta())
