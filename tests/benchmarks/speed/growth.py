"""Whether anything slows down as moves, unread tables or finished games pile up."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from datetime import timedelta
from itertools import product
from math import prod
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.speed.harness import megabytes, serving, serving_first_release, spread
from tests.benchmarks.speed.moves import KINDS
from tests.benchmarks.speed.players import Pair
from tests.client import Client

PAGES = ("/", "/games/", "/players/player0/", "/players/")
_PLAYERS = 2000


async def length():
    """Games of Amber Card with 100 cards a deck and nothing to fight with last long enough."""
    with serving() as server:
        deck = server.run(f"from {__name__} import peaceful_deck; peaceful_deck()")
        early, late = [], []
        async with Pair([server.url], "amber", Random(0), deck=deck) as pair:
            for _ in range(6):
                await pair.deal()
                times = await _long_game(pair)
                early, late = early + times[1:21], late + times[190:210]
    print(f"Moves 2 to 21: p50 {median(early):.1f} ms. Moves 191 to 210: p50 {median(late):.1f} ms")
    print(f"  {median(late) / median(early):.2f} times")


async def deaf():
    """Long games, in turn with no spectator and with a hundred who never read."""
    with serving() as server:
        deck = server.run(f"from {__name__} import peaceful_deck; peaceful_deck()")
        async with Pair([server.url], "amber", Random(0), deck=deck) as pair, Client(server.url) as visitor:
            for count in (0, 100) * 3:
                await pair.deal()
                sockets = [await visitor.socket(pair.game, compression=None) for _ in range(count)]
                for socket in sockets:
                    socket.transport.pause_reading()
                times = await _long_game(pair)
                print(f"{count} who never read: {spread(times)}, then {megabytes(server):.0f} MB")
                for socket in sockets:
                    socket.transport.abort()


async def _long_game(pair):
    times = []
    while len(times) < 210:
        await asyncio.sleep(0.01)
        times.append(await pair.move())
        assert pair.is_playing
    return times


async def history():
    with serving() as few, serving() as many:
        for server, count in ((few, 100), (many, 100_000)):
            server.run(f"from {__name__} import finished_games; finished_games({count})")
        async with Client(few.url) as of_few, Client(many.url) as of_many:
            for page in PAGES:
                pairs = [(await _time(of_few, page), await _time(of_many, page)) for _ in range(60)]
                small, large = map(median, zip(*pairs, strict=True))
                print(
                    f"{page}: {small:.1f} ms with 100 games, {large:.1f} with 100,000 ({large / small:.2f})"
                )


async def storage():
    """What a finished game adds to the SQLite file, and a replay's page, beside the first release."""
    with serving() as now, serving_first_release() as first:
        servers = {"now": now, "first release": first}
        for kind in KINDS:
            before = {name: _database_size(server) for name, server in servers.items()}
            pages, steps = defaultdict(list), defaultdict(list)
            async with AsyncExitStack() as stack:
                pairs = {
                    name: await stack.enter_async_context(Pair([server.url], kind, Random(0)))
                    for name, server in servers.items()
                }
                for _, (name, pair) in product(range(12), pairs.items()):  # In turn, since speed drifts.
                    await pair.deal()
                    while pair.is_playing:
                        await pair.move()
                    for at in range(8):
                        address = f"{pair.game}replay/?at={at}"
                        pages[name].append(await _time(pair.clients[0], address))
                        steps[name].append(await _time(pair.clients[0], address, {"HX-Request": "true"}))
            for name, server in servers.items():
                size = (_database_size(server) - before[name]) / 12 / 1000
                print(f"{kind}, {name}: {size:.1f} kB a game")
                print(f"  a replay's page: {spread(pages[name])}; a step in it: {spread(steps[name])}")


def _database_size(server):
    with closing(sqlite3.connect(server.data_dir / "oracion.sqlite3")) as database:
        database.execute("VACUUM")
        return prod(database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "page_size"))


async def _time(client, page, headers=None):
    began = perf_counter()
    (await client.http.get(page, headers=headers)).raise_for_status()
    return (perf_counter() - began) * 1000


# These run in the server's own shell.


def peaceful_deck():
    from cards.models import Card, Deck

    deck = Deck.objects.create(game="amber", slug="peaceful", name_en="Peaceful")
    deck.entries.create(card=Card.objects.get(slug="accolade"), count=100)
    print(deck.slug)


def finished_games(count):
    """Half of them are player0's. Either number fills a page of history and the leaderboard."""
    from django.contrib.auth import get_user_model
    from django.db import transaction
    from django.utils import timezone

    from games.models import Game, Rating, Record, Seat

    random, now = Random(0), timezone.now()
    with transaction.atomic():
        users = [get_user_model().objects.create_user(f"player{n}") for n in range(min(count, _PLAYERS))]
        for kind in ("oracion", "amber"):
            Rating.objects.bulk_create(
                Rating(user=user, kind=kind, mu=random.gauss(1500, 200), games=20) for user in users
            )
            Record.objects.create(user=users[0], kind=kind, against_computer=False, wins=count // 4)
        games = Game.objects.bulk_create(
            Game(kind="amber", status="over", reason="life", finished_at=now - timedelta(minutes=n))
            for n in range(count)
        )
        Seat.objects.bulk_create(
            Seat(
                game=game, index=index, user=user, finished_at=game.finished_at, listed=True, score=1 - index
            )
            for n, game in enumerate(games)
            for index, user in enumerate(
                [users[0], random.choice(users[1:])] if n % 2 else random.sample(users, 2)
            )
        )
