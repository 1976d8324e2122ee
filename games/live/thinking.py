"""Runs the computer's search in other processes, off the event loop. No Django here: workers import this."""

import asyncio
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from random import Random

from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.low_priority import work_in_background

_WORKERS = max((os.cpu_count() or 1) - 1, 1)  # A core stays free for people's moves.
_LEAST_EFFORT = 0.02
# The workers give way to all else, so on a busy machine they starve. This is less than a turn's lease.
_PATIENCE_SECONDS = 6

_searches = 0


async def think(level: str, sight: Sight) -> str:
    global _searches
    if level != "hard" or len(sight.moves) == 1:
        return await asyncio.to_thread(choose_move, level, sight, Random())
    _searches += 1
    try:
        # The searches that are waiting share the workers' second between them.
        effort = max(min(_WORKERS / _searches, 1), _LEAST_EFFORT)
        search = asyncio.wrap_future(_pool().submit(choose_move, level, sight, Random(), effort))
        return await asyncio.wait_for(search, _PATIENCE_SECONDS)
    except TimeoutError:
        return await think("normal", sight)
    except BrokenExecutor:
        _pool.cache_clear()
        raise
    finally:
        _searches -= 1


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), work_in_background)
