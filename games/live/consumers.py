"""What every socket of the site does: it knows its user and language, enters rooms, and only sends."""

import time
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict

from games.live.logins import LoginRoom
from games.live.rooms import Room

MOST_INCOMING_A_MINUTE = 60

_TOO_MANY = 4008

accepted: set["SiteConsumer"] = set()


class SiteConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # Its rooms join groups for it.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.user: Any = scope["user"]
        self.user_id: int | None = self.user.pk
        self.session_key: str | None = scope["session"].session_key
        self.arguments: dict[str, str] = scope["url_route"]["kwargs"]
        self.query = QueryDict(scope["query_string"])
        asked = self.query.get("language", "")
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.rooms: list[Room[Any]] = []
        self._minute_ends, self._received = 0.0, 0
        try:
            await super().__call__(scope, receive, send)
        finally:  # Unlike `disconnect`, this also runs after an error.
            self.leave_rooms()

    async def accept_into(self, room: type[Room[Any]], key: str = "") -> None:
        await self.accept()
        accepted.add(self)
        if self.user_id:  # First, so that no block falls between reading the room and hearing of blocks.
            await LoginRoom.enter(str(self.user_id), self)
        if self in accepted:
            await room.enter(key, self)

    async def close(self, code: Any = None, reason: str | None = None) -> None:
        """It is sent nothing more, even if the browser is slow to close its end."""
        self.leave_rooms()
        await super().close(code, reason)

    def leave_rooms(self) -> None:
        accepted.discard(self)
        while self.rooms:
            self.rooms.pop().leave(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answer a ping. A page cannot see the protocol's own, so it sends these to notice a dead socket."""
        if (now := time.monotonic()) > self._minute_ends:
            self._minute_ends, self._received = now + 60, 0
        self._received += 1
        if self._received > MOST_INCOMING_A_MINUTE:
            await self.close(_TOO_MANY)
        elif text_data == "ping":
            await self.send("pong")
