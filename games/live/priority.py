"""Gives moves the processor first, since a player's clock runs while they wait (docs/figures.md).

Python runs one thread at a time, so in a busy process moves end sooner in turn than side by side. Pages, new
sockets and spectators start in the gaps. In a quiet process nothing waits.
"""

import asyncio
from contextlib import suppress
from typing import Any

LONGEST_TURN = 0.05  # Seconds. A move that takes longer is waiting for something, so others go on beside it.
LONGEST_WAIT = 1  # Seconds, for a gap.

_MOVE_PATHS = ("/move/", "/keep-and-end/", "/standing-pass/")

_turn = asyncio.Lock()
_other_work = asyncio.Lock()  # It lets only one piece at a time queue among the moves.


async def wait_for_gap() -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_WAIT), _other_work, _turn:
            pass


async def serve_moves_first(application: Any, scope: Any, receive: Any, send: Any) -> None:
    if scope.get("method") != "POST" or not scope["path"].endswith(_MOVE_PATHS):
        await wait_for_gap()
        await application(scope, receive, send)
        return
    async with _turn:
        answering = asyncio.create_task(application(scope, receive, send))
        await asyncio.wait([answering], timeout=LONGEST_TURN)
    await answering
