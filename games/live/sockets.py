"""What every socket of the site does: it knows its user and language, only sends, and ends with its login."""

from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict

from games.announcements import announce
from games.live import news
from games.live.tasks import spawn

SIGNED_OUT = 4001
_PING, _PONG = "ping", "pong"

_open: set["SiteSocket"] = set()


class SiteSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # See `news`.
    accepted = False

    async def websocket_connect(self, message: Any) -> None:
        user: Any = self.scope["user"]
        self.is_staff: bool = user.is_staff
        self.user_id: int | None = user.pk
        self.session_key: str | None = self.scope["session"].session_key
        asked = QueryDict(self.scope["query_string"]).get("language", "")
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        _open.add(self)
        await super().websocket_connect(message)

    async def accept(self, *args: Any, **kwargs: Any) -> None:
        await super().accept(*args, **kwargs)
        self.accepted = True

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # Unlike `disconnect`, this also runs after an error.
            _open.discard(self)
            self.closed()

    async def dispatch(self, message: Any) -> None:
        """Channels would first queue for its one database thread. Here the database is `in_thread`'s job."""
        await getattr(self, get_handler_name(message))(message)

    def closed(self) -> None:
        """Forget this socket."""

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A page cannot see the protocol's own pings, so it sends this to notice a dead connection."""
        if text_data == _PING:
            await self.show(_PONG)

    async def show(self, html: str) -> None:
        await self.send(html)

    def dismiss(self, code: int) -> None:
        """It is sent nothing more."""
        _open.discard(self)
        self.closed()
        spawn(self.close(code))


def open_sockets() -> list[SiteSocket]:
    return list(_open)


def close_sockets(user_id: int, session_key: str | None = None) -> None:
    """In every process: those of one login, or else all the user's."""
    announce("signed-out", user_id=user_id, session_key=session_key)


@news.on("signed-out")
def _signed_out(message: dict[str, Any]) -> None:
    for socket in open_sockets():
        if socket.user_id == message["user_id"] and message["session_key"] in (None, socket.session_key):
            socket.dismiss(SIGNED_OUT)
