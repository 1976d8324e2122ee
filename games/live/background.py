"""Every loop that the games need."""

from games.live import (
    audiences,
    chat_socket,
    lab_worker,
    lobby_socket,
    news,
    rooms,
    seeker_socket,
    timekeeper,
    trouble,
)
from games.live.tasks import keep_doing, spawn
from games.play.deadlines import BEAT_EVERY

_CATCH_UP_SECONDS = 2
_PRESENCE_SECONDS = 2  # Several times within a lease.


def start_background_work() -> None:
    """Once in each process, on its event loop."""
    spawn(keep_doing(news.listen))
    spawn(keep_doing(timekeeper.beat, BEAT_EVERY.total_seconds()))
    spawn(keep_doing(timekeeper.keep_time))
    spawn(keep_doing(rooms.catch_up, _CATCH_UP_SECONDS))
    spawn(keep_doing(trouble.watch, trouble.CHECK_SECONDS))
    for step in (seeker_socket.keep_present, audiences.count, lobby_socket.catch_up, chat_socket.catch_up):
        spawn(keep_doing(step, _PRESENCE_SECONDS))
    spawn(keep_doing(lab_worker.run_reports))
