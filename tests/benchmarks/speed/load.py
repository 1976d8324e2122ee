"""Many games at once, each with a move every five seconds."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from random import Random
from statistics import mean
from time import perf_counter
from timeit import timeit

from tests.benchmarks.speed.harness import cancel, cpu_seconds, megabytes, percentile, serving, spread
from tests.benchmarks.speed.moves import KINDS, SPECTATORS
from tests.benchmarks.speed.players import Pair, dismiss, spectators
from tests.client import Client
from tests.services import PostgreSQL, Redis

GAMES = 200
SECONDS_A_MOVE = 5
GOOD_ENOUGH_MS = 100  # At the 95th percentile.
_MOST_GAMES = 2000


class Hall(AsyncExitStack):
    """Games that go on until it is left. After each, its players start another and its spectators follow."""

    def __init__(self, servers):
        super().__init__()
        self.urls = [server.url for server in servers]
        self.tables, self.times, self.errors = [], [], []
        self.spectator_times, self.deal_times = [], []  # These wait for moves, so they are reported too.
        self.visitors = [Client(url) for url in self.urls]
        for visitor in self.visitors:
            self.push_async_exit(visitor)

    async def fill(self, games):
        """The first 200 games share the spectators."""
        while (number := len(self.tables)) < games:
            urls = self.urls[:: 1 if number % 4 < 2 else -1]
            pair = await self.enter_async_context(
                Pair(urls, KINDS[number % 2], Random(number), clock="10+10")
            )
            await pair.deal()
            self.tables.append(asyncio.create_task(self._play(pair, number)))
            self.push_async_callback(cancel, self.tables[-1])

    async def watch(self, seconds):
        """The times of the moves that are made meanwhile."""
        self.times = []
        await asyncio.sleep(seconds)
        return self.times

    async def _play(self, pair, number):
        visitor, count = self.visitors[number % len(self.visitors)], SPECTATORS // GAMES * (number < GAMES)
        watching, due = [], perf_counter()
        try:
            watching = await spectators(visitor, pair.game, count)
            while True:
                due += SECONDS_A_MOVE * pair.random.uniform(0.5, 1.5)
                await asyncio.sleep(due - perf_counter())
                if not pair.is_playing:
                    await dismiss(watching)
                    began = perf_counter()
                    await pair.deal()
                    self.deal_times.append((perf_counter() - began) * 1000)
                    watching = await spectators(visitor, pair.game, count)
                milliseconds = await pair.move()
                self.times.append(milliseconds)
                for viewer in watching:
                    self.spectator_times.append((await viewer.has(pair.version) - pair.posted) * 1000)
        except Exception as error:
            self.errors.append(repr(error))
        finally:
            await dismiss(watching)


async def soak():
    with serving() as server:
        async with Hall([server]) as hall:
            await hall.fill(GAMES)
            everything, hall.spectator_times, hall.deal_times = [], [], []
            for minute in range(1, 6):
                cpu = cpu_seconds(server)
                times, yardstick = await asyncio.gather(hall.watch(60), _yardstick(60))
                everything += times
                print(
                    f"Minute {minute}: {len(times)} moves, {spread(times)}, {megabytes(server):.0f} MB, "
                    f"{(cpu_seconds(server) - cpu) / 60:.0%} of a core, yardstick {yardstick:.2f} ms"
                )
            print(
                f"{len(everything)} moves, {spread(everything)}, {len(hall.errors)} errors", *hall.errors[:3]
            )
            print(f"Spectators: {spread(hall.spectator_times)}. Starting a game: {spread(hall.deal_times)}")


async def _yardstick(seconds):
    """The mean time of a fixed sum meanwhile, since a virtual machine's own speed can halve for minutes."""
    times = []
    for _ in range(seconds):
        await asyncio.sleep(1)
        times.append(timeit("sum(n * n for n in range(20_000))", number=1) * 1000)
    return mean(times)


async def capacity():
    with serving() as server:
        print(f"One process on SQLite holds {await _most_games([server])} games")
    with PostgreSQL(durable=True) as database, Redis() as redis, ExitStack() as stack:
        shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url()}
        servers = [stack.enter_context(serving(**shared)) for _ in range(2)]
        print(f"Two processes on PostgreSQL and Redis hold {await _most_games(servers)} games")


async def bystander():
    """The processor time of a process with no socket, while another's games grow tenfold."""
    with PostgreSQL() as database, Redis() as redis:
        shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url()}
        with serving(**shared) as busy, serving(**shared) as idle:
            async with Hall([busy]) as hall:
                for games in 10, 100:
                    await hall.fill(games)
                    before = [cpu_seconds(busy), cpu_seconds(idle)]
                    moves = len(await hall.watch(30))
                    spent = [cpu_seconds(busy) - before[0], cpu_seconds(idle) - before[1]]
                    print(f"{games} games, {moves} moves: {spent[0]:.2f} s, and {spent[1]:.2f} s beside")


async def _most_games(servers):
    async with Hall(servers) as hall:
        for games in range(100, _MOST_GAMES + 1, 50):
            await hall.fill(games)
            await hall.watch(SECONDS_A_MOVE)
            times = await hall.watch(20)
            memory = sum(map(megabytes, servers))
            print(f"  {games} games: {spread(times)}, {memory:.0f} MB, {len(hall.errors)} errors")
            if hall.errors or percentile(times, 95) > GOOD_ENOUGH_MS:
                return games - 50
    return _MOST_GAMES
