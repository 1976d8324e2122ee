from functools import cache

from games.live import lab_worker, news, presence, rooms, timekeeper, trouble
from games.live.tasks import keep_doing, spawn
from games.play.deadlines import BEAT_EVERY

_CATCH_UP_SECONDS = 2


@cache
def start_background_work() -> None:
    """Once in each process, on its event loop."""
    spawn(keep_doing(news.listen))
    spawn(keep_doing(timekeeper.beat, BEAT_EVERY.total_seconds()))
    spawn(keep_doing(timekeeper.keep_time))
    spawn(keep_doing(rooms.catch_up, _CATCH_UP_SECONDS))
    spawn(keep_doing(trouble.watch, trouble.CHECK_SECONDS))
    presence.start()
    lab_worker.start()
