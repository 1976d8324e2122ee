"""Plays a report's matches side by side, at low priority. No Django here: workers import this."""

import multiprocessing
import os
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from games.bots.simulation import Match, play_match
from games.bots.tally import Tally
from games.low_priority import work_in_background

_ROUND = 20  # Games of each match. A crash loses no more, and a cancelled report stops after that many.
_MOST_WORKERS = 4  # Each takes memory.

_matches: list[Match] = []  # In a worker. Sent once, since the bots remember what they know of a card.


def play_rounds(matches: Sequence[Match], numbers: range) -> Generator[list[Tally], None, None]:
    """For each few of these games, a tally for each match."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(worker_count(), context, _prepare, (matches,)) as pool:
        for start in range(0, len(numbers), _ROUND):
            yield list(pool.map(_play, range(len(matches)), repeat(numbers[start : start + _ROUND])))


def worker_count() -> int:
    """A core stays free for people's moves."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cores - 1, _MOST_WORKERS), 1)


def _prepare(matches: Sequence[Match]) -> None:
    work_in_background()
    _matches.extend(matches)


def _play(index: int, numbers: range) -> Tally:
    return play_match(_matches[index], numbers)
