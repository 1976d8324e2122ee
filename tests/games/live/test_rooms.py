"""Who is served when. A table is here just its version, seat and language."""

import asyncio
from unittest.mock import Mock

import msgspec
import pytest
from channels.layers import InMemoryChannelLayer
from django.db import OperationalError
from msgspec.structs import replace

from games.live import priority, rooms, tables
from games.live.subscriptions import Subscriptions
from games.live.tables import TableRoom
from games.play.announcements import game_group
from games.play.snapshot import read_snapshot
from tests.games.sitting import start_game


class Socket:
    version, follows = -1, None

    def __init__(self, user_id=None, language="en"):
        self.user_id, self.language, self.shown, self.rooms = user_id, language, [], []
        self.ready = asyncio.Event()
        self.ready.set()

    async def send(self, table):
        self.shown.append(table[0])
        await self.ready.wait()


@pytest.fixture
def game(shipped, monkeypatch):
    game = replace(read_snapshot(start_game().pk), version=1, to_move=(1,))
    monkeypatch.setattr(tables, "read_snapshot", lambda game_id: game)
    return game


@pytest.fixture(autouse=True)
def rendered(monkeypatch):
    rendered = []

    def push_for(snapshot, seat, language, *cards):
        rendered.append((snapshot.version, seat, language))
        return rendered[-1]

    monkeypatch.setattr(tables, "push_for", push_for)
    monkeypatch.setattr(TableRoom, "open", {})
    monkeypatch.setattr(rooms, "subscriptions", Subscriptions())
    return rendered


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def announcement(game, version):
    snapshot = msgspec.msgpack.encode(replace(game, version=version))
    return {"type": "game", "group": game_group(game.id), "snapshot": snapshot}


def test_a_table_is_rendered_once_for_each_audience_and_first_for_whoever_must_move(game, rendered):
    async def check():
        crowd = [Socket(language=language) for language in ("en", "fr") * 100]
        for socket in (*crowd, *(Socket(seat.user_id) for seat in game.seats * 2)):
            await TableRoom.enter(game.id, socket)
        await until(lambda: all(socket.shown for socket in crowd))

    asyncio.run(check())
    assert rendered[:2] == [(1, 1, "en"), (1, 0, "en")]
    assert sorted(rendered[2:]) == [(1, None, "en"), (1, None, "fr")]


def test_players_do_not_wait_for_spectators_and_nobody_gets_an_older_table(game):
    async def check():
        player, crowd = Socket(game.seats[0].user_id), [Socket(), Socket()]
        for socket in player, *crowd:
            socket.ready = player.ready if socket is player else crowd[0].ready
            await TableRoom.enter(game.id, socket)
        crowd[0].ready.clear()
        await until(lambda: any(socket.shown for socket in crowd))
        for version in 2, 4:
            TableRoom.open[game.id].receive(announcement(game, version))
            await until(lambda version=version: version in player.shown)
        TableRoom.open[game.id].receive(announcement(game, 3))
        crowd[0].ready.set()
        await until(lambda: all(4 in socket.shown for socket in crowd))
        assert player.shown == [1, 2, 4]
        assert all(socket.shown == sorted(set(socket.shown) - {3}) for socket in crowd)

    asyncio.run(check())


def test_spectators_wait_for_a_gap_between_moves_and_players_do_not(game, monkeypatch):
    monkeypatch.setattr(priority, "_turn", turn := asyncio.Lock())
    monkeypatch.setattr(priority, "_other_work", asyncio.Lock())
    monkeypatch.setattr(priority, "LONGEST_WAIT", 3600)

    async def check():
        player, spectator = Socket(game.seats[0].user_id), Socket()
        async with turn:
            for socket in spectator, player:
                await TableRoom.enter(game.id, socket)
            await until(lambda: player.shown)
            TableRoom.open[game.id].receive(announcement(game, 2))
            await until(lambda: 2 in player.shown)
            assert not spectator.shown
        await until(lambda: 2 in spectator.shown)

    asyncio.run(check())


def test_a_socket_that_opens_into_an_outage_stays_and_is_caught_up(game, monkeypatch):
    monkeypatch.setattr(tables, "read_snapshot", Mock(side_effect=[OperationalError("It is away."), game]))

    async def check():
        await TableRoom.enter(game.id, socket := Socket())
        await until(lambda: socket.shown == [1])

    asyncio.run(check())


def test_a_process_is_in_a_games_group_only_while_it_has_a_socket_there(game):
    async def check():
        layer = rooms.subscriptions.layer = InMemoryChannelLayer()  # Like Redis, it keeps groups apart.
        group = game_group(game.id)
        listening = asyncio.create_task(rooms.subscriptions.listen())
        await TableRoom.enter(game.id, socket := Socket())
        await until(lambda: socket.shown and group in layer.groups)
        await layer.group_send(group, announcement(game, 2))
        await until(lambda: socket.shown == [1, 2])
        socket.rooms[0].leave(socket)
        await until(lambda: group not in layer.groups)
        listening.cancel()

    asyncio.run(check())


@pytest.mark.django_db(transaction=True)
def test_a_refresh_that_failed_is_tried_again_at_the_catch_up(game, monkeypatch):
    push_for = Mock(side_effect=[RuntimeError, (1,)])
    monkeypatch.setattr(tables, "push_for", push_for)

    async def check():
        await TableRoom.enter(game.id, socket := Socket())
        await until(lambda: push_for.called)
        await TableRoom.catch_up(socket.rooms)
        await until(lambda: socket.shown == [1])

    asyncio.run(check())
