"""Spreads matches over processes, in batches. No Django here, so a worker starts quickly."""

import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from games.bots.simulation import Match

T = TypeVar("T")


class Batch(NamedTuple, Generic[T]):
    match: int  # Its index.
    games: int
    result: T
    cpu_seconds: float


def run_batches(
    play: Callable[[Match, range], T], matches: Sequence[Match], games: int, workers: int
) -> Iterator[Batch[T]]:
    """Play `games` of each match, and yield the batches in order."""
    searching = any("hard" in match.levels for match in matches)
    size = 2 if searching else max(min(500, games * len(matches) // (workers * 4)), 1)
    jobs = (
        partial(_timed, play, index, match, range(start, min(start + size, games)))
        for index, match in enumerate(matches)
        for start in range(0, games, size)
    )
    if workers == 1:
        yield from (job() for job in jobs)
        return
    with ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), _leave_interrupts_to_parent
    ) as pool:
        # Only a few are queued at once, so that memory does not grow with the number of games.
        queued: deque[Future[Batch[T]]] = deque()
        for job in jobs:
            queued.append(pool.submit(job))
            if len(queued) > 2 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _timed(play: Callable[[Match, range], T], index: int, match: Match, numbers: range) -> Batch[T]:
    start = time.process_time()
    result = play(match, numbers)
    return Batch(index, len(numbers), result, time.process_time() - start)
