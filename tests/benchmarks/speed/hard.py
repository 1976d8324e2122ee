"""What ten games against `hard` do to other people's moves."""

import asyncio
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.speed.harness import cancel, serving, spread
from tests.benchmarks.speed.moves import KINDS
from tests.benchmarks.speed.players import Pair
from tests.client import Client, Table, next_table


async def hard():
    with serving() as server:
        async with Pair([server.url], "oracion", Random(0)) as pair:
            for _ in range(300):
                await pair.move()
            alone, beside, thinking = [], [], []
            for _ in range(3):
                alone += await _unhurried_moves(pair)
                others = [asyncio.create_task(_play_hard(server, number, thinking)) for number in range(10)]
                await asyncio.sleep(5)
                beside += await _unhurried_moves(pair)
                for task in others:
                    assert not task.done(), task.exception()
                    await cancel(task)
                await asyncio.sleep(3)
    print(f"Alone: {spread(alone)}. Beside ten hard games: {spread(beside)}")
    print(f"  {median(beside) / median(alone):.2f} times; the computer answered after {spread(thinking)}")


async def _unhurried_moves(pair):
    times = []
    for _ in range(150):
        await asyncio.sleep(0.1)
        times.append(await pair.move())
    return times


async def _play_hard(server, number, waits):
    random = Random(number)
    async with Client(server.url) as client:
        while True:
            game = await client.start(KINDS[number % 2], "computer", level="hard")
            try:
                async with client.socket(game) as socket:
                    table = await next_table(socket)
                    while not table.result:
                        if table.moves:
                            table = Table.read(
                                (await client.move(game, table, random.choice(table.moves))).text
                            )
                        else:
                            asked = perf_counter()
                            table = await next_table(socket, table.version)
                            waits.append((perf_counter() - asked) * 1000)
            finally:
                await client.post(f"{game}concede/")
