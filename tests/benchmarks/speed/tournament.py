"""The second round of a Swiss of 256: its pairing, the moves made meanwhile, and when each player is told."""

import asyncio
import re
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter

from tests.benchmarks.speed.harness import serving, spread
from tests.benchmarks.speed.players import Pair
from tests.client import Client, hear

PLAYERS = 256


async def tournament():
    with serving() as server:
        async with AsyncExitStack() as stack:
            people = [await stack.enter_async_context(Client(server.url)) for _ in range(PLAYERS)]
            beside = await stack.enter_async_context(Pair([server.url], "oracion", Random(0)))
            await beside.deal()
            terms = {"name": "Large", "game": "oracion", "pace": "organiser"}
            url = (await people[0].post("/tournaments/new/", **terms)).headers["Location"]
            for person in people:
                await person.post(f"{url}join/")
            sockets = [
                await stack.enter_async_context(person.socket(url, max_size=None)) for person in people
            ]
            for number in 1, 2:
                games = await _start_round(people[0], url, sockets, beside, number)
                for person, game in zip(people, games, strict=True):
                    await person.post(f"{game}concede/", htmx=True)
                await asyncio.gather(*(hear(socket, 'data-state="waiting"') for socket in sockets[1:]))


async def _start_round(organiser, url, sockets, beside, number):
    async def told(socket):
        game = re.search(r'data-my-game[^>]*href="([^"]+)"', await hear(socket, "data-my-game"))[1]
        return game, perf_counter() - began

    began, moves = perf_counter(), []
    starting = asyncio.gather(organiser.post(f"{url}start/", round=number), *map(told, sockets))
    while not starting.done():
        moves.append(await beside.move())
        await asyncio.sleep(0.05)
    games, times = zip(*(await starting)[1:], strict=True)
    print(f"Round {number}: the first told after {min(times):.1f} s, the last after {max(times):.1f} s")
    print(f"  {len(moves)} moves in another game meanwhile: {spread(moves)}, at worst {max(moves):.0f} ms")
    return games
