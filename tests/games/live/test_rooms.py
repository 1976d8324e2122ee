"""Who is served when. A table is here just its version, seat and language."""

import asyncio
from unittest.mock import Mock

import pytest
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import AnonymousUser
from django.db import OperationalError
from msgspec.structs import replace

from cards import catalogue
from cards.memo import Memo
from games import pinned
from games.live import rooms, table_socket
from games.snapshot import read_snapshot
from games.tables import push_for
from tests.games.sitting import start_game


class Watcher:
    version = -1

    def __init__(self, user_id=None, language="en"):
        self.user_id, self.language, self.shown = user_id, language, []
        self.ready = asyncio.Event()
        self.ready.set()

    async def show(self, html):
        self.shown.append(html)
        await self.ready.wait()


@pytest.fixture
def game(shipped):
    return replace(read_snapshot(start_game().pk), version=1)


@pytest.fixture(autouse=True)
def rendered(monkeypatch):
    tables = []

    def push_for(snapshot, seat, language):
        tables.append((snapshot.version, seat, language))
        return tables[-1]

    monkeypatch.setattr(rooms, "push_for", push_for)
    monkeypatch.setattr(rooms, "rooms", {})
    return tables


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def test_a_table_is_rendered_once_for_each_audience_and_first_for_whoever_must_move(game, rendered):
    async def check():
        crowd = [Watcher(language=language) for language in ("en", "fr") * 100]
        for watcher in (*crowd, *(Watcher(seat.user_id) for seat in game.seats * 2)):
            rooms.enter(replace(game, to_move=(1,)), watcher)
        await until(lambda: all(watcher.shown for watcher in crowd))

    asyncio.run(check())
    assert rendered[:2] == [(1, 1, "en"), (1, 0, "en")]
    assert sorted(rendered[2:]) == [(1, None, "en"), (1, None, "fr")]


def test_players_do_not_wait_for_spectators_who_then_skip_to_the_latest_table(game):
    async def check():
        player, spectator = Watcher(game.seats[0].user_id), Watcher()
        spectator.ready.clear()
        rooms.enter(game, player)
        rooms.enter(game, spectator)
        await until(lambda: spectator.shown)
        for version in (2, 4, 3):
            await asyncio.to_thread(rooms.wait_for_players, replace(game, version=version))
        assert [version for version, *_ in player.shown] == [1, 2, 4]
        spectator.ready.set()
        await until(lambda: len(spectator.shown) > 1)
        assert [version for version, *_ in spectator.shown] == [1, 4]

    asyncio.run(check())


def test_a_socket_that_opens_just_before_an_outage_stays_and_is_caught_up(game, monkeypatch):
    reads = Mock(side_effect=[game, OperationalError("The database is away.")])
    monkeypatch.setattr(table_socket, "read_snapshot", reads)
    monkeypatch.setattr(rooms, "push_for", lambda snapshot, *audience: f"table {snapshot.version}")

    async def check():
        socket = WebsocketCommunicator(table_socket.TableSocket.as_asgi(), "/")
        socket.scope |= {
            "user": AnonymousUser(),
            "session": Mock(),
            "url_route": {"kwargs": {"game_id": game.id}},
        }
        await socket.connect(60)
        assert await socket.receive_from(60) == "table 1"
        await socket.send_to("ping")  # It is answered only once connecting is over.
        assert await socket.receive_from(60) == "pong"
        rooms.update(replace(game, version=2))
        assert await socket.receive_from(60) == "table 2"
        await socket.disconnect(timeout=60)

    asyncio.run(check())
    assert reads.call_count == 2


@pytest.mark.django_db(transaction=True)
def test_a_table_is_whole_though_the_cache_of_cards_fills_up_under_it(game, monkeypatch):
    monkeypatch.setattr(rooms, "push_for", push_for)
    monkeypatch.setattr(catalogue, "_versions", Memo(2))
    pinned._pinned.cache_clear()

    async def check():
        rooms.enter(game, spectator := Watcher())
        await until(lambda: spectator.shown)
        return spectator.shown[0]

    assert 'class="arena"' in asyncio.run(check())
