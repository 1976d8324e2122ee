"""Runs the computer's search in other processes, off the event loop. No Django here: workers import this."""

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from random import Random
from time import monotonic

from games.bots.coaching import Reason, explain
from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.workers.low_priority import work_in_background

_WORKERS = max((os.cpu_count() or 1) - 1, 1)  # A core stays free for people's moves.
_SEARCH_SECONDS = 1.0
_REASON_SECONDS = 0.4
_LEAST_SHARE = 0.02
_PAUSE_SECONDS = 1.3  # Longer than a search, since its last playout may end after the deadline.
# The workers give way to all else, so on a busy machine they starve. This is less than a turn's lease.
_PATIENCE_SECONDS = 6

logger = logging.getLogger(__name__)
_searches = 0


async def think(level: str, sight: Sight, *, fixed_pause: bool = False) -> str:
    """Returns the level's move. With `fixed_pause`, `hard` takes equally long over every move.

    H3: a forced move also waits for a worker, or its quickness would give the computer's cards away.
    """
    if level != "hard":
        return await asyncio.to_thread(choose_move, level, sight, Random())
    try:
        move, seconds = await _search_in_worker(sight)
    except TimeoutError:
        logger.warning("No search worker answered in %s s, so `hard` moves as `normal`", _PATIENCE_SECONDS)
        return await think("normal", sight)
    if fixed_pause:
        await asyncio.sleep(_PAUSE_SECONDS - seconds)
    return move


async def advise(sight: Sight) -> tuple[str, str, Reason | None]:
    """Returns the move of `hard`, the move that does least of the others, and why the first is better."""
    move = await think("hard", sight)
    if other := next((each for each in reversed(sight.moves) if each != move), ""):
        with suppress(TimeoutError):
            reason = asyncio.wrap_future(_pool().submit(_explain, sight, move, other))
            return move, other, await asyncio.wait_for(reason, _PAUSE_SECONDS)
    return move, other, None


async def _search_in_worker(sight: Sight) -> tuple[str, float]:
    global _searches
    _searches += 1
    try:
        # The searches that are waiting share the workers' time between them.
        share = max(min(_WORKERS / _searches, 1), _LEAST_SHARE)
        search = asyncio.wrap_future(_pool().submit(_search_for, share * _SEARCH_SECONDS, sight))
        return await asyncio.wait_for(search, _PATIENCE_SECONDS)
    except BrokenExecutor:
        _pool.cache_clear()
        raise
    finally:
        _searches -= 1


def _search_for(seconds: float, sight: Sight) -> tuple[str, float]:
    """Returns the best move found in that time, and how long the search took."""
    start = monotonic()
    move = choose_move("hard", sight, Random(), time_is_up=lambda: monotonic() - start >= seconds)
    return move, monotonic() - start


def _explain(sight: Sight, move: str, other: str) -> Reason | None:
    deadline = monotonic() + _REASON_SECONDS
    return explain(sight, move, other, Random(), lambda: monotonic() >= deadline)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), work_in_background)
