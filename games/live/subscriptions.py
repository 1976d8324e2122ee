"""This process's one channel, and the groups that it belongs to.

A channel for each socket would have the layer copy every move for each spectator.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer

from games.live.tasks import spawn
from games.play.announcements import LAYER_TIMEOUT_SECONDS, layer_is_away, note_layer_away

Message = dict[str, Any]
Callback = Callable[[Message], None]

_PING_SECONDS = 2
_LONGEST_SILENCE_SECONDS = 10
_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Subscriptions:
    def __init__(self) -> None:
        self.layer: Any = get_channel_layer()
        self._channel: str | None = None
        self._callbacks: dict[str, set[Callback]] = {}

    async def add(self, group: str, callback: Callback) -> None:
        """Have a function called, on the event loop, with each announcement to the group."""
        self._callbacks.setdefault(group, set()).add(callback)
        await self._join_or_leave(group)

    def remove(self, group: str, callback: Callback) -> None:
        self._callbacks[group].remove(callback)
        if not self._callbacks[group]:
            del self._callbacks[group]
            spawn(self._join_or_leave(group))

    async def listen(self) -> None:
        """Deliver announcements until the layer fails, and then reset it for the next call."""
        try:
            async with asyncio.timeout(_LONGEST_SILENCE_SECONDS):
                self._channel = channel = await self.layer.new_channel()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._ping(channel))
                tasks.create_task(self._receive(channel))
                for group in list(self._callbacks):
                    await self._join_or_leave(group)
        except* Exception as errors:
            note_layer_away(errors.exceptions[0])
            self._channel = None
        with suppress(Exception):
            await asyncio.wait_for(self.layer.flush(), _LONGEST_SILENCE_SECONDS)
        await asyncio.sleep(_RETRY_SECONDS)

    async def _join_or_leave(self, group: str) -> None:
        """A failure is left to `listen`, which joins every group again when the layer is back."""
        change = self.layer.group_add if group in self._callbacks else self.layer.group_discard
        if self._channel:
            with suppress(Exception):
                async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
                    await change(group, self._channel)

    async def _ping(self, channel: str) -> None:
        """The Redis layer hides a broken connection, so silence is the only sign of one."""
        while True:
            await self.layer.send(channel, {"type": "ping", "group": ""})
            await asyncio.sleep(_PING_SECONDS)

    async def _receive(self, channel: str) -> None:
        while True:
            async with asyncio.timeout(_LONGEST_SILENCE_SECONDS):
                message = await self.layer.receive(channel)
            if layer_is_away.is_set():
                logger.warning("Redis is back.")
                layer_is_away.clear()
            for callback in list(self._callbacks.get(message["group"], ())):
                asyncio.get_running_loop().call_soon(callback, message)  # Its failure is then its own.


subscriptions = Subscriptions()
