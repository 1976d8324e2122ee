"""The lobby's, the seekers' and the chat's sockets, on the real server."""

import asyncio
import re
from contextlib import AsyncExitStack
from functools import wraps

import pytest
from websockets.exceptions import InvalidStatus

from tests.client import PATIENCE, Client, start_between
from tests.server import Server

SETTINGS = {"ORACION_RATE_LIMITS": "off"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), **SETTINGS) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


class Site(AsyncExitStack):
    """Closes every person and socket of a test."""

    def __init__(self, server):
        super().__init__()
        self.server = server

    async def people(self, count, server=None):
        return [await self.enter_async_context(Client((server or self.server).url)) for _ in range(count)]

    async def open(self, person, path, **options):
        return await self.enter_async_context(person.socket(path, **options))

    async def chat(self, person, game):
        socket = await self.open(person, game.replace("/games/", "/chat/"))
        return socket, await hear(socket, "data-lines")


@pytest.fixture
def site(server):
    return Site(server)


def on_a_loop(test):
    @wraps(test)
    def run(site):
        async def inside():
            async with site:
                await test(site)

        asyncio.run(inside())

    return run


async def hear(socket, words="", without=None):
    async with asyncio.timeout(PATIENCE):
        while True:
            if words in (text := await socket.recv()) and not (without and without in text):
                return text


async def seek(person, clock):
    return (await person.post("/challenges/quick/", game="amber", clock=clock)).headers["Location"]


async def say(person, game, text):
    assert (await person.post(f"{game}chat/", htmx=True, text=text)).status_code == 200


def said_in(push):
    return re.findall("<bdi>(.*?)</bdi>", push)


def shown_in(push):
    return re.search('data-lines="(.*?)"', push)[1].split()


@on_a_loop
async def test_a_challenge_appears_in_the_lobby_and_leads_its_seeker_to_the_game(site):
    seeker, other = await site.people(2)
    offers = await site.open(other, "/lobby/offers/")
    await hear(offers, "Nobody else")
    challenge = await seek(seeker, "3+5")
    waiting = await site.open(seeker, challenge)
    await hear(offers, challenge)
    game = await other.join(challenge)
    assert await hear(waiting) == game
    await hear(offers, without=challenge)
    assert await hear(await site.open(seeker, challenge)) == game


@on_a_loop
async def test_a_seeker_is_paired_only_while_their_socket_is_open(site):
    first, second = await site.people(2)
    challenge = await seek(first, "10+10")
    waiting = await site.open(first, challenge)
    offers = await site.open(second, "/lobby/offers/")
    await hear(offers, challenge)
    await waiting.close()
    await hear(offers, without=challenge)
    assert await hear(await site.open(second, challenge)) == challenge  # Nobody else can keep it open.

    later = await seek(second, "10+10")
    assert later.startswith("/challenges/")
    sockets = [await site.open(second, later), await site.open(first, challenge)]
    (game,) = {await hear(socket) for socket in sockets}
    assert game.startswith("/games/")


@on_a_loop
async def test_the_lobby_follows_games_and_their_spectators(site):
    host, friend, fan, visitor = await site.people(4)
    matches = await site.open(visitor, "/lobby/matches/")
    game = await start_between(host, friend)
    await hear(matches, game)
    await say(fan, game, "Hi")
    chat, _ = await site.chat(host, game)
    tables = [await site.open(person, game) for person in (host, fan, fan, visitor)]
    await hear(chat, "2 watching")
    await hear(matches, "2 watching")
    await tables[-1].close()
    await hear(chat, "1 watching")
    await host.post(f"{game}concede/")
    await hear(matches, without=game)


@on_a_loop
async def test_a_player_gets_nothing_of_the_spectators_chat_until_the_end(site):
    host, friend, fan = await site.people(3)
    game = await start_between(host, friend)
    (playing, _), (watching, _) = await site.chat(host, game), await site.chat(fan, game)
    await say(fan, game, "Keep the bear")
    await hear(watching, "Keep the bear")
    await say(friend, game, "Good luck")
    push = await hear(playing, "data-lines")
    assert (said_in(push), len(shown_in(push))) == (["Good luck"], 1)
    assert said_in(await hear(watching, "data-lines")) == ["Good luck"]
    await friend.post(f"{game}concede/")
    assert said_in(await hear(playing, "data-lines")) == ["Keep the bear"]


@on_a_loop
async def test_a_spectator_who_takes_the_seat_stops_hearing_spectators(site):
    host, friend, fan = await site.people(3)
    game = await host.start()
    await say(friend, game, "May I?")
    socket, _ = await site.chat(friend, game)
    await friend.join(await host.invitation(game))
    await say(fan, game, "Keep the bear")
    await say(host, game, "Welcome")
    while "Welcome" not in (push := await hear(socket)):
        assert "bear" not in push
    assert len(shown_in(push)) == 1


@on_a_loop
async def test_h16_a_block_works_at_once_in_every_open_chat(site):
    host, friend, pest = await site.people(3)
    game = await start_between(host, friend)
    other_game = await start_between(pest, friend)
    for path in (game, other_game):
        await say(pest, path, "Rude")
    watching, first = await site.chat(host, other_game)
    playing, _ = await site.chat(host, game)
    await host.post(f"{other_game}chat/{shown_in(first)[0]}/block/", htmx=True)
    assert shown_in(await hear(watching, "data-lines")) == []

    await say(pest, other_game, "Ruder")
    await say(friend, other_game, "Calm down")
    assert said_in(await hear(watching, "data-lines")) == ["Calm down"]
    await friend.post(f"{game}concede/")
    await say(friend, game, "Good game")
    assert said_in(await hear(playing, "data-lines")) == ["Good game"]

    offers = await site.open(host, "/lobby/offers/")
    await site.open(pest, hidden := await seek(pest, "1d"))
    await site.open(friend, shown := await seek(friend, "3d"))
    assert hidden not in await hear(offers, shown)


@on_a_loop
async def test_there_is_no_chat_without_a_game(site):
    (visitor,) = await site.people(1)
    with pytest.raises(InvalidStatus):
        await site.open(visitor, "/chat/nothing/")


@on_a_loop
async def test_processes_that_hear_no_news_of_each_other_catch_up_from_the_database(site):
    second = site.enter_context(Server(site.server.data_dir, **SETTINGS))
    (here, fan), (there, other_fan) = await site.people(2), await site.people(2, second)
    challenge = await seek(here, "none")
    waiting = await site.open(here, challenge)
    await hear(await site.open(there, "/lobby/offers/"), challenge)
    game = await seek(there, "none")
    assert await hear(waiting) == game
    chat, _ = await site.chat(here, game)
    for person in (fan, other_fan):
        await site.open(person, game)
    await hear(chat, "2 watching")
    await say(there, game, "Hello")
    await hear(chat, "Hello")
