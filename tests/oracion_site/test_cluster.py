"""Two server processes on PostgreSQL and Redis."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from games.live.sockets import SIGNED_OUT
from tests.client import PATIENCE, Client, Table, next_table, play_out, start_between
from tests.server import Server
from tests.services import wait_until

# A claim puts off a game that is due, and changes nothing else.
RECORD_CLAIMS = """
CREATE TABLE claims (game text, version integer);
CREATE FUNCTION record_claim() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO claims VALUES (NEW.id, NEW.version); RETURN NULL; END';
CREATE TRIGGER claimed AFTER UPDATE ON games_game FOR EACH ROW
    WHEN (NEW.version = OLD.version AND OLD.due_at <= now() AND NEW.due_at > now())
    EXECUTE FUNCTION record_claim();
"""


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgresql, redis):
    """They start at the same moment, on an empty database."""
    settings = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
    folder = tmp_path_factory.mktemp("site")
    pair = [Server(folder, ORACION_COMPUTER_PACE="0", **settings) for _ in range(2)]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, pair))
        query(pair, RECORD_CLAIMS)
        yield pair
    assert "Traceback" not in pair[0].log.read_text(), pair[0].log.read_text()


def query(servers, sql, *values):
    with psycopg.connect(servers[0].env["DATABASE_URL"]) as connection:
        cursor = connection.execute(sql, values or None)
        return cursor.description and cursor.fetchall()


def id_of(game):
    return game.split("/")[-2]


async def hear(socket, words):
    async with asyncio.timeout(PATIENCE):
        while words not in await socket.recv():
            pass


async def any_move(game, *clients):
    """The answer to a move by whoever has one."""
    for client in clients:
        if (table := await client.table(game)).moves:
            return await client.move(game, table, table.moves[0])
    raise AssertionError("Nobody has a move.")


@pytest.mark.parametrize("kind", ["oracion", "amber"])
def test_players_on_different_processes_finish_a_game(servers, kind):
    async def play():
        async with Client(servers[0].url) as host, Client(servers[1].url) as friend:
            game = await start_between(host, friend, kind)
            return await asyncio.gather(play_out(host, game, Random(1)), play_out(friend, game, Random(2)))

    first, second = asyncio.run(play())
    assert first.status == "over"
    assert (first.result, first.version) == (second.result, second.version)


def test_each_computer_move_fires_once(servers):
    """In Amber Card, since in Oracion a person who deploys at the same time makes the computer due afresh."""

    async def play(number):
        async with Client(servers[number % 2].url) as client:
            game = await client.start("amber", "computer")
            await play_out(client, game, Random(number))
            return id_of(game)

    async def play_several():
        return await asyncio.gather(*map(play, range(4)))

    for game in asyncio.run(play_several()):
        claims = query(servers, "SELECT version FROM claims WHERE game = %s", game)
        moves = query(servers, "SELECT number FROM games_move WHERE game_id = %s AND seat = 1", game)
        assert len(claims) == len(set(claims)) == len(moves) > 0


def test_each_clock_fires_once(servers):
    async def run_out():
        async with Client(servers[0].url) as host, Client(servers[1].url) as friend:
            games = [await start_between(host, friend, "amber", clock="3+5") for _ in range(6)]
            ids = list(map(id_of, games))
            running_out = """
                WITH seats AS (
                    UPDATE games_seat SET deadline = now() WHERE deadline IS NOT NULL AND game_id = ANY(%s)
                ) UPDATE games_game SET due_at = now() WHERE id = ANY(%s)"""
            query(servers, running_out, ids, ids)
            for game in games:
                async with friend.socket(game) as socket:
                    while not (await next_table(socket)).result:
                        pass
            return ids

    ids = asyncio.run(run_out())
    assert query(servers, "SELECT reason FROM games_game WHERE id = ANY(%s)", ids) == [("time",)] * 6
    assert sorted(query(servers, "SELECT game FROM claims WHERE game = ANY(%s)", ids)) == sorted(zip(ids))
    results = """SELECT wins + draws + losses FROM games_record
        WHERE user_id IN (SELECT user_id FROM games_seat WHERE game_id = ANY(%s))"""
    assert query(servers, results, ids) == [(6,), (6,)]


def test_play_resumes_on_the_same_socket_after_postgresql_restarts(servers, postgresql):
    async def play():
        async with Client(servers[0].url) as host, Client(servers[1].url) as friend:
            game = await start_between(host, friend)
            async with friend.socket(game) as socket:
                table = await next_table(socket)
                with postgresql.away():
                    refused = await friend.move(game, table, "pass")
                    assert refused.status_code == 503
                    assert "cannot reach its database" in refused.text
                    await hear(socket, "cannot reach its database")
                await hear(socket, '<p id="trouble"></p>')
                moved = Table.read((await any_move(game, host, friend)).text)
                await next_table(socket, moved.version - 1)

    asyncio.run(play())


def test_without_redis_play_goes_on_and_a_logout_holds(servers, redis):
    async def play():
        async with Client(servers[0].url) as host, Client(servers[1].url) as friend:
            game = await start_between(host, friend)
            async with Client(servers[0].url) as same_friend, friend.socket(game) as socket:
                same_friend.http.cookies.update(friend.http.cookies)
                with redis.away():
                    await hear(socket, "may arrive late")
                    moved = Table.read((await any_move(game, host, same_friend)).text)
                    await next_table(socket, moved.version - 1)
                    await same_friend.post("/accounts/logout/")
                    with pytest.raises(ConnectionClosed) as closed:
                        await hear(socket, "nothing more")
            assert closed.value.rcvd.code == SIGNED_OUT
            assert (await friend.table(game)).moves_made is None

    asyncio.run(play())


def test_news_crosses_again_after_redis_restarts(servers, redis):
    """Nothing but Redis can bring a logout to another process that is not cut off."""

    async def log_out_elsewhere():
        async with Client(servers[0].url) as here, Client(servers[1].url) as there:
            game = await here.start()
            there.http.cookies.update(here.http.cookies)
            async with there.socket(game) as socket:
                await next_table(socket)
                await here.post("/accounts/logout/")
                with pytest.raises(ConnectionClosed) as closed:
                    await hear(socket, "nothing more")
        return closed.value.rcvd.code

    def times_logged(words):
        return servers[0].log.read_text().count(words)

    def all_are_back():
        return times_logged("Redis is away") == times_logged("Redis is back")

    wait_until(all_are_back, "an earlier outage to end")
    before = times_logged("Redis is away")
    with redis.away():
        wait_until(lambda: times_logged("Redis is away") == before + 2, "both processes to notice")
    wait_until(all_are_back, "both processes to subscribe again")
    # The first socket may still be caught by the check of logins that follows an outage.
    wait_until(lambda: asyncio.run(log_out_elsewhere()) == SIGNED_OUT, "a logout to cross")
