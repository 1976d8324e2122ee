"""This process's one subscription to announcements. Sockets have none, so they cost the layer nothing.

A process hears its own announcements directly, so it carries on while Redis is away.
"""

import asyncio
import contextvars
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from games import announcements
from games.announcements import GROUP

Message = dict[str, Any]
Listener = Callable[[Message], None]

REJOINED = "rejoined"  # Some process was cut off and is back, so anyone may have missed news.

_ECHO = "echo"
_ECHO_SECONDS = 2
_LONGEST_SILENCE_SECONDS = 10
_RETRY_SECONDS = 0.5
_MOST_UNSENT = 10_000
_THIS_PROCESS = secrets.token_hex(8)

logger = logging.getLogger(__name__)

_listeners: dict[str, list[Listener]] = defaultdict(list)
_cut_off = asyncio.Event()


def on(topic: str) -> Callable[[Listener], Listener]:
    """Have a function called, on the event loop, with each announcement of this topic."""

    def register(listener: Listener) -> Listener:
        _listeners[topic].append(listener)
        return listener

    return register


def is_cut_off() -> bool:
    """From the other processes."""
    return _cut_off.is_set()


def _tell_this_process(message: Message) -> None:
    for listener in _listeners[message["type"]]:
        try:
            listener(message)
        except Exception:
            logger.exception("A listener failed on news of %s", message["type"])


async def listen() -> None:
    loop, link = asyncio.get_running_loop(), _Link()
    # In a context of its own, so that listeners inherit no request's language or database connection.
    announcements.courier = lambda message: loop.call_soon_threadsafe(
        link.tell_all, message, context=contextvars.Context()
    )
    try:
        await (link.keep_up() if settings.REDIS_URL else loop.create_future())
    finally:
        announcements.courier = None


class _Link:
    """To the other processes, through the channel layer."""

    def __init__(self) -> None:
        self._layer: Any = get_channel_layer()
        self._unsent: asyncio.Queue[Message] = asyncio.Queue(_MOST_UNSENT)

    def tell_all(self, message: Message) -> None:
        if settings.REDIS_URL and not is_cut_off() and not self._unsent.full():
            self._unsent.put_nowait(message | {"from": _THIS_PROCESS})
        _tell_this_process(message)

    async def keep_up(self) -> None:
        while True:
            try:
                await self._exchange()
            except* Exception as errors:
                if not is_cut_off():
                    logger.warning("Redis is away, so news travels by the database: %s", errors.exceptions[0])
                    _cut_off.set()
            with suppress(Exception):
                await asyncio.wait_for(self._layer.flush(), _LONGEST_SILENCE_SECONDS)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _exchange(self) -> None:
        async with asyncio.timeout(_LONGEST_SILENCE_SECONDS):
            channel = await self._layer.new_channel()
            await self._layer.group_add(GROUP, channel)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._receive(channel))
            tasks.create_task(self._send())
            # The layer hides a broken subscription, so it must keep proving that it works.
            while True:
                await self._layer.send(channel, {"type": _ECHO})
                await asyncio.sleep(_ECHO_SECONDS)

    async def _send(self) -> None:
        while True:
            await self._layer.group_send(GROUP, await self._unsent.get())

    async def _receive(self, channel: str) -> None:
        while True:
            async with asyncio.timeout(_LONGEST_SILENCE_SECONDS):
                message = await self._layer.receive(channel)
            if is_cut_off():
                logger.warning("Redis is back.")
                _cut_off.clear()
                self.tell_all({"type": REJOINED})
            if message.get("from") != _THIS_PROCESS:
                _tell_this_process(message)
