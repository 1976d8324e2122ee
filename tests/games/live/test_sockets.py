"""The real server, as a browser meets it: HTTP and sockets."""

import asyncio
import json
import re
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.engine import RULES
from games.live.consumers import MOST_INCOMING_A_MINUTE
from oracion_site.server.protocols import LARGEST_INCOMING
from tests.client import PATIENCE, Table, next_table, play_out, start_between
from tests.games.hiding import comparable, marks_in
from tests.games.live.site import awaited

SIGNED_OUT = 4001


async def close_code(socket):
    async with asyncio.timeout(PATIENCE):
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                await socket.recv()
    return closed.value.rcvd.code


async def is_refused(client, game, **options):
    try:
        async with client.socket(game, **options) as socket:
            await next_table(socket)
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403
    return False


@awaited
async def test_h8_every_tab_gets_its_own_table_on_connecting_and_after_each_change(site):
    host, friend, spectator = site.person(), site.person(), site.person()
    game = await host.start()
    first_tab = await site.socket(host, game)
    assert (await next_table(first_tab)).status == "waiting"
    await friend.join(await host.invitation(game))
    sockets = [first_tab, *[await site.socket(client, game) for client in (host, friend, spectator)]]
    tables = [await next_table(socket) for socket in sockets]
    assert [bool(table.moves) for table in tables] == [True, True, True, False]
    assert tables[0] == tables[1]

    answer = Table.read((await host.move(game, tables[1], tables[1].moves[0])).text)

    later = [await next_table(socket, tables[0].version) for socket in sockets]
    assert {table.version for table in later} == {answer.version}
    assert [table.moves_made for table in later] == [1, 1, 0, None]
    assert (await host.move(game, tables[0], tables[0].moves[0])).status_code == 409


@awaited
async def test_h4_a_socket_takes_no_move_and_its_address_gives_no_seat(site):
    host, friend = site.person(), site.person()
    game = await start_between(host, friend)
    spy = await site.socket(site.person(), game, language="en&seat=0&user_id=1")
    assert (await next_table(spy)).moves_made is None
    own = await site.socket(host, game)
    table = await next_table(own)
    for socket in spy, own:
        await socket.send(json.dumps({"move": table.moves[0], "moves_made": 0}))
        await socket.send("ping")
        async with asyncio.timeout(PATIENCE):
            while await socket.recv() != "pong":
                pass
    assert (await host.table(game)).version == table.version


@awaited
async def test_h1_no_frame_names_a_card_that_its_reader_has_not_seen_or_the_seed(site):
    games, frames, random = site.backstage("marked_games"), [], Random(0)
    for game_id, _, sessions in games:
        game, clients = f"/games/{game_id}/", [*map(site.person, sessions), site.person()]
        sockets = [await site.socket(client, game) for client in clients]
        frames.append(shown := [])
        tables = [await next_table(socket) for socket in sockets]
        while not tables[0].result and len(shown) < 30:
            shown.append(tables)
            seat = random.choice([seat for seat in (0, 1) if tables[seat].moves])
            await clients[seat].move(game, tables[seat], random.choice(tables[seat].moves))
            tables = [await next_table(socket, tables[0].version) for socket in sockets]
    seen = site.backstage("seen_in", *(game_id for game_id, _, _ in games))
    for (_, seed, _), shown, allowed in zip(games, frames, seen, strict=True):
        assert all(marks_in(table.html) for table in shown[-1])
        for number, tables in enumerate(shown):
            for viewer, table in enumerate(tables):
                assert marks_in(table.html) <= set(allowed[viewer][number]), (viewer, number)
                assert seed not in table.html


@awaited
async def test_h2_games_that_differ_only_in_hidden_cards_send_the_same_frames(site):
    for *pair, session in site.backstage("twins"):
        client, frames = site.person(session), []
        for game_id in pair:
            async with client.socket(f"/games/{game_id}/") as socket:
                frames.append(comparable((await next_table(socket)).html, game_id))
        assert frames[0] == frames[1]


@awaited
async def test_foreign_origins_and_unknown_games_are_refused(site):
    host = site.person()
    game, look_alike = await host.start(), f"http://127.0.0.1.elsewhere.example:{site.server.port}"
    for origin in "https://elsewhere.example", "http://127.0.0.1:1", look_alike, "null":
        assert await is_refused(host, game, origin=origin), origin
    assert await is_refused(host, "/games/nothing/")
    assert not await is_refused(host, game)


@pytest.mark.parametrize(
    "messages", [["ping"] * (MOST_INCOMING_A_MINUTE - 1), ["x" * (LARGEST_INCOMING + 1)], [["x" * 600] * 2]]
)
@awaited
async def test_too_many_messages_or_too_large_a_one_close_the_socket(site, messages):
    host = site.person()
    socket = await site.socket(host, await host.start(), max_queue=None)
    await next_table(socket)
    await socket.send("x" * LARGEST_INCOMING)
    await socket.send("ping")
    assert await socket.recv() == "pong"
    for message in messages:
        await socket.send(message)
    async with asyncio.timeout(PATIENCE):
        await socket.wait_closed()


@awaited
async def test_logging_out_closes_that_devices_socket_and_a_ban_closes_all(site):
    people = site.backstage("people")
    game, (laptop, phone), staff = (
        people["game"],
        map(site.person, people["devices"]),
        site.person(people["staff"]),
    )
    assert await is_refused(laptop, people["trial"])
    assert not await is_refused(staff, people["trial"])
    on_laptop, on_phone = await site.socket(laptop, game), await site.socket(phone, game)
    await next_table(on_laptop)
    table = await next_table(on_phone)

    await laptop.post("/accounts/logout/")
    assert await close_code(on_laptop) == SIGNED_OUT
    assert (await next_table(await site.socket(site.person(people["devices"][0]), game))).moves_made is None
    await phone.move(game, table, table.moves[0])
    assert (await next_table(on_phone, table.version)).moves_made == 1

    await staff.post("/admin/accounts/user/", action="ban", _selected_action=people["id"])
    assert await close_code(on_phone) == SIGNED_OUT
    assert await close_code(await site.socket(phone, game)) == SIGNED_OUT
    assert (await phone.post(f"{game}concede/")).status_code == 403


@awaited
async def test_h11_a_disconnect_moves_no_deadline_and_time_runs_out_with_nobody_there(site):
    host, friend = site.person(), site.person()
    game, untouched = [await start_between(host, friend, "amber", clock="10+10") for _ in range(2)]

    async def lead():
        """Over a game that nobody opens, since a stalled machine is an outage and moves both."""
        deadlines = None
        while deadlines != (deadlines := [await deadline(game), await deadline(untouched)]):
            pass
        return deadlines[0] - deadlines[1]

    async def deadline(path):
        return int(re.search(r'data-deadline="(\d+)"', (await host.table(path)).html)[1])

    before = await lead()
    for client in host, friend:
        socket = await client.socket(game)
        await next_table(socket)
        socket.transport.abort()
    assert await lead() == pytest.approx(before, abs=1)  # Milliseconds, rounded.

    site.backstage("use_up_the_time", game)
    async with asyncio.timeout(PATIENCE):
        while (await site.person().http.get(f"{game}file/")).status_code == 404:
            await asyncio.sleep(0.1)
    assert (await host.http.get(f"{game}file/")).json()["reason"] == "time"


@awaited
async def test_h10_a_move_whose_announcement_is_lost_still_arrives(site):
    game = await start_between(site.person(), site.person())
    socket = await site.socket(site.person(), game)
    table = await next_table(socket)
    site.backstage("move_unannounced", game)
    assert (await next_table(socket, table.version)).version == table.version + 1


@awaited
async def test_h13_a_card_published_in_another_process_is_playable_at_once(site):
    player = site.person()
    await player.start(opponent="computer")  # Whatever the server caches, it has cached by now.
    for name in "Fresh Fox", "Fresher Fox":
        game = await player.start(opponent="computer", deck=site.backstage("publish_fox", name))
        table = await player.table(game)
        assert table.moves == ["deploy test-fox"]
        assert name in table.html
        assert (await player.move(game, table, table.moves[0])).status_code == 200


@pytest.mark.parametrize("kind", RULES)
@awaited
async def test_the_computer_plays_a_game_to_its_end(site, kind):
    player = site.person()
    game = await player.start(kind, "computer")
    end = await play_out(player, game, Random(0))
    assert end.result in ("a", "b", "draw")
    assert {move["seat"] for move in (await player.http.get(f"{game}file/")).json()["moves"]} == {None, 0, 1}
