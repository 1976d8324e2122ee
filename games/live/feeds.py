"""What the lobby's and the chat's sockets share: they show what is stored, and read it again on news."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from django.db import Error as DatabaseError
from django.template.loader import render_to_string
from django.utils import translation

from games.live.sockets import SiteSocket
from games.live.tasks import spawn
from games.outages import is_outage

Socket = TypeVar("Socket", bound=SiteSocket)

_PAUSE_SECONDS = 0.2
_RETRY_SECONDS = 1
_SENDS_BETWEEN_BREAKS = 50  # So that a crowd holds up nobody's move.


class Feed(ABC, Generic[Socket]):
    """One read serves all its sockets, and a burst of news or of arrivals costs only a few."""

    def __init__(self) -> None:
        self.sockets: set[Socket] = set()
        self._stale = self._refreshing = False

    @abstractmethod
    async def refresh(self, sockets: list[Socket]) -> None:
        """These arrived before the read begins, so it cannot be older than the page that they show."""

    def enter(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self.refresh_soon()

    def refresh_soon(self) -> None:
        self._stale = True
        if not self._refreshing:
            self._refreshing = True
            spawn(self._refresh_while_stale())

    async def send(self, text: str, sockets: Iterable[Socket]) -> None:
        for count, socket in enumerate(sockets, 1):
            if socket in self.sockets:  # It may have closed meanwhile.
                await socket.show(text)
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
                await asyncio.sleep(_PAUSE_SECONDS)
        finally:
            self._refreshing = False


def render_in(language: str, template: str, **context: object) -> str:
    with translation.override(language):
        return render_to_string(template, context)
