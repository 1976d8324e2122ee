"""Lasting threads for requests.

Django would start a thread for each request, and so open a database connection too: that took longer than
all the rest of a move. With a fixed number, a flood of requests queues instead of exhausting the machine.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from asgiref.sync import ThreadSensitiveContext


class Lanes:
    def __init__(self, count: int) -> None:
        # The last one freed is the next one taken, so a quiet site starts only a few of the threads.
        self._free: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
        for _ in range(count):
            self._free.put_nowait(ThreadPoolExecutor(1, "request"))

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        """Within this block, Django's synchronous code has a thread to itself."""
        lane = await self._free.get()
        try:
            async with ThreadSensitiveContext(executor=lane):
                yield
        finally:
            self._free.put_nowait(lane)
