"""Spreads matches over processes, in batches. No Django here, so a worker starts quickly."""

import multiprocessing
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, Generic, NamedTuple, TypeVar

from games.workers.low_priority import work_in_background

T = TypeVar("T")
M = TypeVar("M")  # A `Match`, or whatever else is played by number.

_MOST_SPARE_WORKERS = 4  # Each takes memory.

_matches: list[Any] = []  # A worker gets these once, since the bots cache what they know of a card.


class Batch(NamedTuple, Generic[T]):
    match: int  # Its index.
    games: int
    result: T
    cpu_seconds: float


def run_batches(
    play: Callable[[M, range], T], matches: Sequence[M], numbers: range, size: int, workers: int
) -> Generator[Batch[T], None, None]:
    """Play these games of each match, and yield `size` games of each match in turn.

    Workers run at low priority. With none, this process plays.
    """
    jobs = (
        (index, numbers[start : start + size])
        for start in range(0, len(numbers), size)
        for index in range(len(matches))
    )
    if not workers:
        yield from (_timed(play, *job, matches) for job in jobs)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare, (matches,)) as pool:
        # Only a few are queued at once, so that memory does not grow with the number of games.
        queued: deque[Future[Batch[T]]] = deque()
        for index, games in jobs:
            queued.append(pool.submit(_timed, play, index, games))
            if len(queued) > 2 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)


def spare_workers() -> int:
    """Return how many workers a running site can afford: a core stays free for people's moves."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cores - 1, _MOST_SPARE_WORKERS), 1)


def _prepare(matches: Sequence[object]) -> None:
    work_in_background()
    _matches.extend(matches)


def _timed(
    play: Callable[[M, range], T], index: int, numbers: range, matches: Sequence[M] = _matches
) -> Batch[T]:
    start = time.process_time()
    result = play(matches[index], numbers)
    return Batch(index, len(numbers), result, time.process_time() - start)
