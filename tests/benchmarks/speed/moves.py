"""One move: from its POST to the opponent's socket, and to the last of a crowd of spectators."""

import asyncio
from random import Random
from statistics import median

from tests.benchmarks.speed import peer
from tests.benchmarks.speed.harness import cpu_seconds, serving, serving_first_release, spread
from tests.benchmarks.speed.players import Pair, dismiss, spectators
from tests.client import Client

KINDS = ("oracion", "amber")
SPECTATORS = 1000
_PAUSE = 0.01  # As between people's moves, the server has finished the last one.


async def latency():
    theirs = peer.measure("latency")
    print(f"Peer, a move: {spread(theirs)}")
    with serving() as server, serving_first_release() as release:
        for kind in KINDS:
            async with (
                Pair([server.url], kind, Random(0), clock="10+10") as pair,
                Pair([release.url], kind, Random(0), clock="10+10") as released,
            ):
                for _ in range(200):  # Until each card's face has been drawn once.
                    await pair.move()
                    await released.move()
                moves, before, empty = [], [], []
                for _ in range(400):  # In turn, so that all meet the same noise.
                    await asyncio.sleep(_PAUSE)
                    moves.append(await pair.move())
                    await asyncio.sleep(_PAUSE)
                    before.append(await released.move())
                    await asyncio.sleep(_PAUSE)
                    empty.append((await pair.connections[0].post("/empty/"))[1])
            print(f"{kind}, a move: {spread(moves)}")
            for name, times in ("the first release", before), ("the empty view", empty), ("the peer", theirs):
                print(f"  {median(moves) / median(times):.2f} times {name} ({spread(times)})")


async def crowd():
    theirs = peer.measure("crowd")
    print(f"Peer, the last of {SPECTATORS} spectators: {spread(theirs)}")
    with serving() as server:
        for kind in KINDS:
            async with Pair([server.url], kind, Random(0)) as pair, Client(server.url) as visitor:
                for _ in range(100):
                    await pair.move()
                await pair.deal()
                watching = await spectators(visitor, pair.game, SPECTATORS)
                last, opponent, cpu = [], [], cpu_seconds(server)
                while pair.is_playing and len(last) < 60:
                    await asyncio.sleep(2 * _PAUSE)
                    opponent.append(await pair.move())
                    arrivals = [await viewer.has(pair.version) for viewer in watching]
                    last.append((max(arrivals) - pair.posted) * 1000)
                cpu = (cpu_seconds(server) - cpu) / len(last) * 1000
                size = len(watching[0].html.encode()) / 1000
                await dismiss(watching)
            print(f"{kind}, the last spectator: {spread(last)}; the opponent: {spread(opponent)}")
            print(
                f"  {median(last) / median(theirs):.2f} times the peer; "
                f"{cpu:.0f} ms of the server's processor a move; the last table had {size:.0f} KB"
            )
