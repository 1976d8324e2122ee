"""Lasting threads for requests.

Django would start a thread for each request, and so open a database connection too: that took longer than
all the rest of a move. With a fixed number, a flood of requests queues instead of exhausting the machine.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from asgiref.sync import sync_to_async

T = TypeVar("T")


class Lanes:
    def __init__(self, count: int) -> None:
        # The last one freed is the next one taken, so a quiet site starts only a few of the threads.
        self._free: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
        for _ in range(count):
            self._free.put_nowait(ThreadPoolExecutor(1, "request"))

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        lane = await self._free.get()
        try:
            return await sync_to_async(function, thread_sensitive=False, executor=lane)(*args)
        finally:
            self._free.put_nowait(lane)
