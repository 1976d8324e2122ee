"""Tells open pages while the database or Redis is away."""

from collections.abc import Callable

from django.db import Error
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.translation import gettext

from games.live import consumers
from games.live.tasks import in_thread
from games.models import Heartbeat
from games.play.announcements import layer_is_away
from games.play.deadlines import OUTAGE, beat
from oracion_site.web.outages import is_outage, outage_message

CHECK_SECONDS = 2

_told = False


async def watch() -> None:
    """The message is repeated, for the sockets that have opened since. An empty one is the all-clear."""
    global _told
    works = await in_thread(database_works)
    if not works or layer_is_away.is_set():
        _told = True
        await _tell_everyone(_delay_message if works else outage_message)
    elif _told:
        _told = False
        await _tell_everyone(lambda: "")


def database_works() -> bool:
    """Tell whether the database can be read and written. With a full disk it can only be read."""
    try:
        # A fresh heartbeat shows that writing works. An old one may only mean that the site has just started.
        if Heartbeat.objects.filter(at__lt=timezone.now() - OUTAGE).exists():
            beat()
    except Error as error:
        if not is_outage(error):
            raise
        return False
    return True


def _delay_message() -> str:
    return gettext("The site is running slowly just now. You can play on, but moves may arrive late.")


async def _tell_everyone(message: Callable[[], str]) -> None:
    sockets, worded = list(consumers.accepted), {}
    for language in {socket.language for socket in sockets}:
        with translation.override(language):
            worded[language] = format_html('<p id="trouble">{}</p>', message())
    for socket in sockets:
        await socket.send(worded[socket.language])
