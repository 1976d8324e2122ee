"""Django's ASGI handler, with the changes that a move's time budget needs (docs/figures.md)."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpResponseBadRequest


class ThreadPoolASGIHandler(ASGIHandler):
    """Runs requests in threads that last, so that their SQLite connections last too.

    With a fixed number of threads, a flood of requests also queues instead of exhausting the machine.
    """

    def __init__(self, threads: int) -> None:
        self.load_middleware(is_async=False)
        # These would cost a visit to the thread. The end of each request closes old connections too.
        request_started.disconnect(close_old_connections)
        request_started.disconnect(reset_queries)
        # The last one freed is the next one taken, so a quiet site starts only a few of the threads.
        self._free: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
        for _ in range(threads):
            self._free.put_nowait(ThreadPoolExecutor(1, "request"))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = await self._free.get()
        try:
            async with ThreadSensitiveContext(executor=thread):
                # Daphne takes `root_path` from any client's header, and it would get into cached addresses.
                await super().__call__(scope | {"root_path": ""}, receive, send)
        finally:
            self._free.put_nowait(thread)

    def create_request(self, scope: Any, body_file: Any) -> Any:
        try:
            return super().create_request(scope, body_file)
        except ValueError:  # Django parses the Content-Type before any middleware can answer.
            return None, HttpResponseBadRequest("A header is malformed.\n", content_type="text/plain")

    async def run_get_response(self, request: Any) -> Any:
        """Every view is synchronous, so it runs with its middleware in one visit to the thread."""
        return await sync_to_async(self.get_response)(request)
