"""Tells open pages while the database or Redis is away, and mends what they missed meanwhile."""

from collections.abc import Callable

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.db import Error
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.translation import gettext

from games.live import news
from games.live.sockets import SIGNED_OUT, open_sockets
from games.live.threads import in_thread
from games.models import Heartbeat
from games.outages import is_outage, outage_message
from games.play.deadlines import OUTAGE, beat

CHECK_SECONDS = 2
_COME_BACK = 4000  # A page reconnects, and so shows its login again.

_told = False


async def watch() -> None:
    """The message is repeated, for the sockets that have opened since. An empty one is the all-clear."""
    global _told
    if not await in_thread(database_works):
        _told = True
        await _tell_everyone(outage_message)
    elif news.is_cut_off():
        _told = True
        await _close_ended_logins()
        await _tell_everyone(_delay_message)
    elif _told:
        _told = False
        await _tell_everyone(str)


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
    sockets, worded = [socket for socket in open_sockets() if socket.accepted], {}
    for language in {socket.language for socket in sockets}:
        with translation.override(language):
            worded[language] = format_html('<p id="trouble">{}</p>', message())
    for socket in sockets:
        await socket.show(worded[socket.language])


async def _close_ended_logins() -> None:
    """News of a logout or a ban in another process cannot reach this one."""
    sockets = [socket for socket in open_sockets() if socket.user_id]
    logins = [(socket.user_id, socket.session_key) for socket in sockets]
    for socket, lasts in zip(sockets, await in_thread(_still_logged_in, logins), strict=True):
        if not lasts:
            socket.dismiss(SIGNED_OUT)


def _still_logged_in(logins: list[tuple[int | None, str | None]]) -> list[bool]:
    users = get_user_model().objects.filter(is_active=True).only("pk").in_bulk([user for user, _ in logins])
    sessions = Session.objects.only("pk").in_bulk([key for _, key in logins])
    return [user in users and key in sessions for user, key in logins]


@news.on(news.REJOINED)
def _check_logins_again(message: news.Message) -> None:
    """All other news is caught up from the database."""
    for socket in open_sockets():
        if socket.user_id:
            socket.dismiss(_COME_BACK)
