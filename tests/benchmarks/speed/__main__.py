"""Measures the real server on loopback, with real logins and games. docs/figures.md has the results.

python -m tests.benchmarks.speed [PART ...]
"""

import asyncio
import gc
import resource
import sys

from tests.benchmarks.speed import growth, hard, load, moves, tournament

PARTS = [
    moves.latency,
    moves.crowd,
    growth.length,
    growth.deaf,
    growth.history,
    hard.hard,
    load.soak,
    load.capacity,
    load.bystander,
    growth.storage,
    tournament.tournament,
]


def main(asked):
    parts = {part.__name__: part for part in PARTS}
    if set(asked) - set(parts):
        sys.exit(f"The parts are: {', '.join(parts)}.")
    sys.stdout.reconfigure(line_buffering=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # A pause of the measuring process would count against the server.
    for name in asked or parts:
        print(f"\n{name}")
        asyncio.run(parts[name]())
        gc.collect()


if __name__ == "__main__":
    main(sys.argv[1:])
