"""Runs Django's requests in threads that last, so that their SQLite connections last too.

Django would start a thread and open a connection for each request. With a fixed number of threads, a flood
of requests also queues instead of exhausting the machine.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext


class ThreadPoolMiddleware:
    def __init__(self, application: Any, threads: int) -> None:
        self._application = application
        # The last one freed is the next one taken, so a quiet site starts only a few of the threads.
        self._free: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
        for _ in range(threads):
            self._free.put_nowait(ThreadPoolExecutor(1, "request"))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = await self._free.get()
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self._application(scope, receive, send)
        finally:
            self._free.put_nowait(thread)
