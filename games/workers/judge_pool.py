"""Runs the coach in a process of its own, so that `hard` never waits for it. No Django here."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from random import Random
from time import process_time

from games.bots.coaching import Verdict, judge
from games.bots.sight import Sight
from games.workers.low_priority import LOWEST, work_in_background

_MOST_SECONDS = 3  # Of CPU for a move, however slow its cards are (H25).


@contextmanager
def judges(effort: float) -> Iterator[Callable[[Sight, str], Awaitable[Verdict]]]:
    """Give a function that judges a move with this effort. Its process ends with the block."""
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), work_in_background, (LOWEST,))
    try:
        yield lambda sight, played: asyncio.wrap_future(pool.submit(_judge, sight, played, effort))
    finally:
        pool.shutdown(wait=False)


def _judge(sight: Sight, played: str, effort: float) -> Verdict:
    deadline = process_time() + _MOST_SECONDS * effort
    return judge(sight, played, Random(), effort, lambda: process_time() > deadline)
