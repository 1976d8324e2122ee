"""The lobby's, the seekers' and the chat's sockets, on the real server."""

import asyncio
import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.client import PATIENCE, start_between
from tests.games.live.site import SETTINGS, awaited
from tests.server import Server


async def hear(socket, words="", without=None):
    async with asyncio.timeout(PATIENCE):
        while True:
            if words in (text := await socket.recv()) and not (without and without in text):
                return text


async def open_chat(site, person, game):
    socket = await site.socket(person, game.replace("/games/", "/chat/"))
    return socket, await hear(socket, "data-lines")


async def seek(person, clock):
    return (await person.post("/challenges/quick/", game="amber", clock=clock)).headers["Location"]


async def say(person, game, text):
    assert (await person.post(f"{game}chat/", htmx=True, text=text)).status_code == 200


def said_in(push):
    return re.findall("<bdi>(.*?)</bdi>", push)


def shown_in(push):
    return re.search('data-lines="(.*?)"', push)[1].split()


@awaited
async def test_a_challenge_appears_in_the_lobby_and_leads_its_seeker_to_the_game(site):
    seeker, other = site.people(2)
    offers = await site.socket(other, "/lobby/offers/")
    await hear(offers, "Nobody else")
    challenge = await seek(seeker, "3+5")
    waiting = await site.socket(seeker, challenge)
    await hear(offers, challenge)
    game = await other.join(challenge)
    assert await hear(waiting) == game
    await hear(offers, without=challenge)
    assert await hear(await site.socket(seeker, challenge)) == game


@awaited
async def test_a_seeker_is_paired_only_while_their_socket_is_open(site):
    first, second = site.people(2)
    challenge = await seek(first, "10+10")
    waiting = await site.socket(first, challenge)
    offers = await site.socket(second, "/lobby/offers/")
    await hear(offers, challenge)
    await waiting.close()
    await hear(offers, without=challenge)
    assert await hear(await site.socket(second, challenge)) == challenge  # Nobody else can keep it open.

    later = await seek(second, "10+10")
    assert later.startswith("/challenges/")
    sockets = [await site.socket(second, later), await site.socket(first, challenge)]
    (game,) = {await hear(socket) for socket in sockets}
    assert game.startswith("/games/")


@awaited
async def test_the_lobby_follows_games_and_their_spectators(site):
    host, friend, fan, visitor = site.people(4)
    matches = await site.socket(visitor, "/lobby/matches/")
    game = await start_between(host, friend)
    await hear(matches, game)
    await say(fan, game, "Hi")
    chat, _ = await open_chat(site, host, game)
    tables = [await site.socket(person, game) for person in (host, fan, fan, visitor)]
    await hear(chat, "2 watching")
    await hear(matches, "2 watching")
    await tables[-1].close()
    await hear(chat, "1 watching")
    await host.post(f"{game}concede/")
    await hear(matches, without=game)


@awaited
async def test_a_player_gets_nothing_of_the_spectators_chat_until_the_end(site):
    host, friend, fan = site.people(3)
    game = await start_between(host, friend)
    (playing, _), (watching, _) = await open_chat(site, host, game), await open_chat(site, fan, game)
    await say(fan, game, "Keep the bear")
    await hear(watching, "Keep the bear")
    await say(friend, game, "Good luck")
    push = await hear(playing, "data-lines")
    assert (said_in(push), len(shown_in(push))) == (["Good luck"], 1)
    assert said_in(await hear(watching, "data-lines")) == ["Good luck"]
    await friend.post(f"{game}concede/")
    assert said_in(await hear(playing, "data-lines")) == ["Keep the bear"]


@awaited
async def test_a_spectator_who_takes_the_seat_stops_hearing_spectators(site):
    host, friend, fan = site.people(3)
    game = await host.start()
    await say(friend, game, "May I?")
    socket, _ = await open_chat(site, friend, game)
    await friend.join(await host.invitation(game))
    await say(fan, game, "Keep the bear")
    await say(host, game, "Welcome")
    while "Welcome" not in (push := await hear(socket)):
        assert "bear" not in push
    assert len(shown_in(push)) == 1


@awaited
async def test_h16_a_block_works_at_once_in_every_open_chat(site):
    host, friend, pest = site.people(3)
    game = await start_between(host, friend)
    other_game = await start_between(pest, friend)
    for path in (game, other_game):
        await say(pest, path, "Rude")
    watching, first = await open_chat(site, host, other_game)
    playing, _ = await open_chat(site, host, game)
    await host.post(f"{other_game}chat/{shown_in(first)[0]}/block/", htmx=True)
    assert shown_in(await hear(watching, "data-lines")) == []

    await say(pest, other_game, "Ruder")
    await say(friend, other_game, "Calm down")
    assert said_in(await hear(watching, "data-lines")) == ["Calm down"]
    await friend.post(f"{game}concede/")
    await say(friend, game, "Good game")
    assert said_in(await hear(playing, "data-lines")) == ["Good game"]

    offers = await site.socket(host, "/lobby/offers/")
    await site.socket(pest, hidden := await seek(pest, "1d"))
    await site.socket(friend, shown := await seek(friend, "3d"))
    assert hidden not in await hear(offers, shown)


@awaited
async def test_there_is_no_chat_without_a_game(site):
    (visitor,) = site.people(1)
    with pytest.raises(InvalidStatus):
        await site.socket(visitor, "/chat/nothing/")


@awaited
async def test_processes_that_hear_no_news_of_each_other_catch_up_from_the_database(site):
    second = site.enter_context(Server(site.server.data_dir, **SETTINGS))
    (here, fan), (there, other_fan) = site.people(2), site.people(2, second)
    challenge = await seek(here, "none")
    waiting = await site.socket(here, challenge)
    await hear(await site.socket(there, "/lobby/offers/"), challenge)
    game = await seek(there, "none")
    assert await hear(waiting) == game
    chat, _ = await open_chat(site, here, game)
    for person in (fan, other_fan):
        await site.socket(person, game)
    await hear(chat, "2 watching")
    await say(there, game, "Hello")
    await hear(chat, "Hello")
