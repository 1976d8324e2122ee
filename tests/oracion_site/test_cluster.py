"""Two server processes on PostgreSQL and Redis."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from games.live.logins import SIGNED_OUT
from tests.cards.admin.helpers import form_data
from tests.cards.samples import FOX
from tests.client import Client, Table, hear, next_table, play_out, start_between
from tests.server import Server
from tests.services import wait_until

PASSWORD = "seven grey herons"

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


async def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        await hear(socket, "nothing more")
    return closed.value.rcvd.code


async def sign_up(client, name):
    answer = await client.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    assert answer.status_code == 302


async def become_staff(servers, client, name):
    await sign_up(client, name)
    query(servers, "UPDATE accounts_user SET is_staff = true, is_superuser = true WHERE username = %s", name)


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
        ((moves,),) = query(
            servers, "SELECT moves_made FROM games_seat WHERE game_id = %s AND index = 1", game
        )
        assert len(claims) == len(set(claims)) == moves > 0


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


def test_a_logout_in_one_process_ends_that_login_alone_in_the_other(servers):
    async def log_out():
        async with Client(servers[0].url) as tab, Client(servers[1].url) as other_tab:
            await sign_up(tab, "wanderer")
            other_tab.http.cookies.update(tab.http.cookies)
            game = await tab.start()
            async with Client(servers[1].url) as phone, other_tab.socket(game) as socket:
                await phone.post("/accounts/login/", username="wanderer", password=PASSWORD)
                await next_table(socket)
                await tab.post("/accounts/logout/")
                assert await close_code(socket) == SIGNED_OUT
                return [(await one.http.get("/accounts/")).status_code for one in (other_tab, phone)]

    assert asyncio.run(log_out()) == [302, 200]


def test_chat_crosses_processes_with_new_names_and_blocks(servers):
    async def talk():
        async with Client(servers[0].url) as host, Client(servers[1].url) as friend:
            game = await start_between(host, friend)
            async with friend.socket(f"/chat/{id_of(game)}/") as chat:
                await host.post(f"{game}chat/", text="Good luck")
                pushed = await hear(chat, "Good luck")
                assert "Guest" in pushed
                await sign_up(host, "talker")
                assert "Good luck" in await hear(chat, "talker")
                await friend.post(re.search(r'formaction="([^"]*/block/)"', pushed)[1])
                await hear(chat, 'data-lines=""')

    asyncio.run(talk())


def test_a_ban_in_one_process_ends_the_game_and_shuts_the_guest_out_of_the_other(servers):
    async def ban():
        async with Client(servers[0].url) as staff, Client(servers[1].url) as guest:
            await become_staff(servers, staff, "warden")
            game = await start_between(staff, guest)
            ((guest_id,),) = query(servers, "SELECT max(id) FROM accounts_user")
            users = "/admin/accounts/user/?kind=guests"
            async with staff.socket(game) as opponent, guest.socket(game) as socket:
                await next_table(socket)
                await staff.post(users, action="ban", _selected_action=guest_id)
                assert await close_code(socket) == SIGNED_OUT
                await hear(opponent, 'data-status="over"')
            async with guest.socket(f"/chat/{id_of(game)}/") as socket:
                assert await close_code(socket) == SIGNED_OUT
            refused = await guest.post(f"{game}chat/", text="Me again")
            assert (refused.status_code, "You are banned" in refused.text) == (403, True)
            await staff.post(users, action="unban", _selected_action=guest_id)
            assert (await guest.http.get("/accounts/data/")).json()["games"][0]["id"] == id_of(game)

    asyncio.run(ban())


def test_h13_a_card_published_in_one_process_is_dealt_at_once_in_the_other(servers):
    async def publish():
        async with Client(servers[0].url) as editor, Client(servers[1].url) as player:
            await become_staff(servers, editor, "editor")
            await player.start("oracion", "computer")  # Whatever it caches of the cards is now cached.
            ((card_set,),) = query(servers, "SELECT min(slug) FROM cards_cardset WHERE game = 'oracion'")
            published = await editor.post(
                "/admin/cards/card/add/", **form_data(FOX, set=card_set, _publish="")
            )
            assert published.status_code == 302
            imported = await player.post("/decks/import/", game="oracion", text=f"15 {FOX.name.en}")
            return await player.table(
                await player.start("oracion", "computer", deck=imported.headers["Location"].split("/")[2])
            )

    assert asyncio.run(publish()).moves == [f"deploy {FOX.id}"]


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
                    assert await close_code(socket) == SIGNED_OUT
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
                return await close_code(socket)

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
