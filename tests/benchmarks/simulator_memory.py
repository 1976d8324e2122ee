"""The peak memory of `simulate` with few games and with many, each in a fresh process. Needs Linux.

uv run python -m tests.benchmarks.simulator_memory
"""

import os
import subprocess
import sys

from games.engine import RULES


def peak_megabytes(game, games):
    arguments = f"manage.py simulate --game {game} --bots random random --games {games} --workers 1"
    with subprocess.Popen([sys.executable, *arguments.split()], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    return usage.ru_maxrss / 1024


if __name__ == "__main__":
    for game in RULES:
        for games in (1_000, 100_000):
            print(f"{game}, {games:,} games: {peak_megabytes(game, games):.1f} MB", flush=True)
