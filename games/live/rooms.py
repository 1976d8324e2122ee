"""A room is the sockets of this process that show one thing, such as a game's table or its chat.

It belongs to that thing's Channels group, and one read and one rendering serve all its sockets.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from django.db import Error as DatabaseError
from django.template.loader import render_to_string
from django.utils import translation

from games.live.subscriptions import Message, subscriptions
from games.live.tasks import spawn
from oracion_site.web.outages import is_outage

if TYPE_CHECKING:
    from games.live.consumers import SiteConsumer

Socket = TypeVar("Socket", bound="SiteConsumer")

_RETRY_SECONDS = 1
_SENDS_BETWEEN_BREAKS = 50  # The loop serves other games in each break, so a crowd holds up nobody's move.


class Room(ABC, Generic[Socket]):
    open: ClassVar[dict[str, Any]]  # Each kind of room has its own, by key.
    group: str  # Its Channels group. In the class, "{}" stands for a room's key.
    topic: ClassVar[str] = "changed"  # The announcements to its group that are about it.
    pause_seconds: ClassVar[float] = 0.2  # After a refresh, so that a burst of news costs only a few.

    def __init_subclass__(cls) -> None:
        cls.open = {}

    def __init__(self, key: str) -> None:
        self.key, self.group = key, self.group.format(key)
        self.sockets: set[Socket] = set()
        self._stale = self._refreshing = False

    @abstractmethod
    async def refresh(self, sockets: list[Socket]) -> None:
        """Bring these sockets up to date. They came before it began, so it is no older than their pages."""

    @classmethod
    async def catch_up(cls, rooms: list[Self]) -> None:
        """Refresh those of the rooms that may have missed an announcement."""
        for room in rooms:
            room.refresh_soon()

    def receive(self, announcement: Message) -> None:
        if announcement["type"] == self.topic:
            self.refresh_soon()

    @classmethod
    async def enter(cls, key: str, socket: Socket) -> None:
        is_new = key not in cls.open
        room = cls.open[key] = cls(key) if is_new else cls.open[key]
        room.sockets.add(socket)
        socket.rooms.append(room)
        if is_new:
            await subscriptions.add(room.group, room.receive)
        room.refresh_soon()

    def leave(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        if not self.sockets:
            del self.open[self.key]
            subscriptions.remove(self.group, self.receive)

    def refresh_soon(self) -> None:
        self._stale = True
        if not self._refreshing:
            self._refreshing = True
            spawn(self._refresh_while_stale())

    async def send(self, text: str, sockets: Iterable[Socket]) -> None:
        for count, socket in enumerate(sockets, 1):
            if socket in self.sockets:  # It may have closed or logged out during a break.
                await socket.send(text)
            if count % _SENDS_BETWEEN_BREAKS == 0:
                await asyncio.sleep(0)

    async def _refresh_while_stale(self) -> None:
        try:
            while self._stale:
                self._stale = False
                try:
                    await self.refresh(list(self.sockets))
                except DatabaseError as error:
                    if not is_outage(error):  # The timekeeper logs an outage.
                        raise
                    self._stale = True
                    await asyncio.sleep(_RETRY_SECONDS)
                await asyncio.sleep(self.pause_seconds)
        finally:
            self._refreshing = False


async def catch_up() -> None:
    """Compare every open room with the database.

    An announcement is lost while Redis is away, or when a process dies just after its commit.
    """
    for kind in Room.__subclasses__():
        if kind.open:
            await kind.catch_up(list(kind.open.values()))


def render_in(language: str, template: str, **context: object) -> str:
    with translation.override(language):
        return render_to_string(template, context)
