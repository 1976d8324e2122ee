"""Background tasks on the event loop, and their way to the database."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[None]] = set()  # The loop itself holds tasks only weakly.


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Start a task in a context of its own, so that it inherits no request's language or thread."""
    task = asyncio.get_running_loop().create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_finished)


async def repeat(step: Callable[[], Awaitable[object]], pause: float = 0) -> None:
    """Run a step for ever. A failure, such as the database being away, is logged once and tried again."""
    failing = False
    while True:
        try:
            await step()
        except Exception:
            if not failing:
                logger.exception("%s failed, and is tried again each second", step)
            failing = True
        else:
            failing = False
        await asyncio.sleep(1 if failing else pause)


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run code that uses the database in the loop's thread pool, and not in Channels' one thread."""
    result: T = await DatabaseSyncToAsync(function, thread_sensitive=False)(*args, **kwargs)
    return result


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
