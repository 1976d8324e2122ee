"""Gives moves the processor first, since a player's clock runs while they wait (docs/figures.md).

Python runs one thread at a time, so in a busy process moves end sooner in turn than side by side. Pages, new
sockets and spectators start in the gaps. In a quiet process nothing waits.
"""

import asyncio
import re
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.db import connection

LONGEST_TURN = 0.05  # Seconds. A move that takes longer is waiting for something, so others go on beside it.
LONGEST_WAIT = 1  # Seconds. After these, anything starts without its turn.

_AT_A_TABLE = re.compile("/games/[^/]+/.+")

# SQLite has one writer at a time anyway. While a move waits for PostgreSQL's answer, others can run.
_turn = asyncio.Semaphore(1 if connection.vendor == "sqlite" else 4)
_other_work = asyncio.Lock()  # It lets only one piece at a time queue among the moves.


async def wait_for_gap() -> None:
    """Only the start of the work waits, so slow work holds up no move (H25)."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_WAIT), _other_work, _turn:
            pass


async def serve_moves_first(application: Any, scope: Any, receive: Any, send: Any) -> None:
    """Whatever is posted at a table, such as a concession, counts as a move."""
    path = scope.get("path", "")
    with ExitStack() as turn:
        if scope.get("method") == "POST" and _AT_A_TABLE.match(path):
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    await _turn.acquire()
                turn.callback(_turn.release)
                asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close)
        elif not path.startswith((settings.STATIC_URL, "/healthz")):
            await wait_for_gap()
        await application(scope, receive, send)
