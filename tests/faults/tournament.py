"""A Swiss on two processes, which are killed in turn while results come in and rounds are paired."""

import asyncio
import json
import re
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, suppress

import httpx

from tests.client import Client
from tests.server import Server
from tests.services import PostgreSQL, Redis

PLAYERS, ROUNDS = 12, 4
_PATIENCE = 600  # Seconds.

_STORED = """
import json
from games.models import Game
from games.tournaments.models import Match
print(json.dumps({"games": Game.objects.count(), "matches": [
    {
        "round": match.round,
        "players": [match.first_id, match.second_id],
        "wins": [match.first_wins, match.second_wins],
        "scores": [match.first_score, match.second_score],
        "games": [[seat.score for seat in game.seats.all()] for game in match.games.all()],
    }
    for match in Match.objects.all()
]}))
"""


async def kill_under_a_tournament(folder, options, random):
    with ExitStack() as stack:
        postgresql, redis = stack.enter_context(PostgreSQL(durable=True)), stack.enter_context(Redis())
        settings = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        servers = [stack.enter_context(Server(folder, ORACION_RATE_LIMITS="off", **settings)) for _ in "ab"]
        async with AsyncExitStack() as clients, asyncio.timeout(_PATIENCE):
            people = [await clients.enter_async_context(Client(servers[n % 2].url)) for n in range(PLAYERS)]
            terms = {"name": "Faults", "game": "amber", "rounds": ROUNDS, "best_of": 3, "pace": "organiser"}
            url = (await people[0].post("/tournaments/new/", **terms)).headers["Location"]
            for person in people:
                await person.post(f"{url}join/")
            # The organiser has a page open on each process, and presses both.
            twin = await clients.enter_async_context(Client(servers[1].url))
            twin.http.cookies = people[0].http.cookies
            playing = asyncio.gather(*(_take_part(person, url, random) for person in (*people, twin)))
            kills = 0
            while not playing.done() and kills < options.kills:
                await asyncio.sleep(random.uniform(0.5, 2))
                (server := servers[kills % 2]).kill()
                kills += 1
                await asyncio.to_thread(server.start)
            await playing
        stored = json.loads(servers[0].run(_STORED))
    faults = list(_faults_in(stored))
    print(f"A Swiss of {PLAYERS} on two processes, killed {kills} times")
    print(f"  {len(stored['matches'])} matches, {stored['games']} games, {len(faults)} faults")
    return faults


async def _take_part(client, url, random):
    """Concede each game after a while, and start each round that is offered, until the podium."""
    while True:
        await asyncio.sleep(random.uniform(0.2, 1.5))
        with suppress(OSError, httpx.TransportError):
            page = (await client.http.get(url)).text
            if re.search(r'id="tournament"[^>]*data-result', page):
                return
            if number := re.search(r'name="round" value="(\d+)"', page):
                await client.post(f"{url}start/", round=number[1])
            if game := re.search(r'data-my-game[^>]*href="([^"]+)"', page):
                await client.post(f"{game[1]}concede/")


def _faults_in(stored):
    matches = stored["matches"]
    seated = Counter((match["round"], player) for match in matches for player in match["players"])
    if len(seated) != PLAYERS * ROUNDS or set(seated.values()) != {1}:
        yield "Not everybody was paired exactly once in each round."
    if len({frozenset(match["players"]) for match in matches}) != len(matches):
        yield "Two players met twice."
    if stored["games"] != sum(len(match["games"]) for match in matches):
        yield "A game belongs to no match."
    for match in matches:
        won = [sum(game[seat] == 1 for game in match["games"]) for seat in (0, 1)]
        if (
            match["wins"] != won
            or sum(won) != len(match["games"])
            or match["scores"] != [n // 2 for n in won]
        ):
            yield f"A match's result is not that of its games: {match}"
