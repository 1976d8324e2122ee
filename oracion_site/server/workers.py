"""Every loop that a server process runs beside its requests."""

from functools import cache, partial

from games.coach import queue as coach
from games.lab import supervisor
from games.live import audiences, outage_notice, rooms
from games.live.subscriptions import subscriptions
from games.live.tasks import in_thread, repeat, spawn
from games.people import reminders
from games.play.deadlines import BEAT_EVERY, beat
from games.tournaments import progress
from games.workers import timekeeper
from oracion_site.accounts.clearing import clear_guests

_CATCH_UP_SECONDS = 2  # This renews the leases of seekers and audiences too, so it is well within one.


@cache
def start_workers() -> None:
    """Start them, once in each process and on its event loop."""
    spawn(repeat(subscriptions.listen))
    spawn(repeat(partial(in_thread, beat), BEAT_EVERY.total_seconds()))
    spawn(repeat(timekeeper.attend_to_overdue_games, timekeeper.POLL_SECONDS))
    spawn(repeat(progress.attend_to_due_tournaments, progress.POLL_SECONDS))
    spawn(repeat(rooms.catch_up, _CATCH_UP_SECONDS))
    spawn(repeat(audiences.count, _CATCH_UP_SECONDS))
    spawn(repeat(outage_notice.watch, outage_notice.CHECK_SECONDS))
    spawn(repeat(supervisor.run_reports))
    spawn(repeat(coach.work, coach.POLL_SECONDS))
    spawn(repeat(partial(in_thread, reminders.send_due_mail), reminders.POLL_SECONDS))
    spawn(repeat(partial(in_thread, clear_guests), 60 * 60))
