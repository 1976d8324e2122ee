"""Every loop that the games need."""

from games.live import audiences, lab_worker, rooms, timekeeper, trouble
from games.live.subscriptions import subscriptions
from games.live.tasks import repeat, spawn
from games.play.deadlines import BEAT_EVERY

_CATCH_UP_SECONDS = 2  # This renews the leases of seekers and audiences too, so it is well within one.


def start_background_work() -> None:
    """Once in each process, on its event loop."""
    spawn(repeat(subscriptions.listen))
    spawn(repeat(timekeeper.beat, BEAT_EVERY.total_seconds()))
    spawn(repeat(timekeeper.attend_to_overdue_games, timekeeper.POLL_SECONDS))
    spawn(repeat(rooms.catch_up, _CATCH_UP_SECONDS))
    spawn(repeat(trouble.watch, trouble.CHECK_SECONDS))
    spawn(repeat(audiences.count, _CATCH_UP_SECONDS))
    spawn(repeat(lab_worker.run_reports))
