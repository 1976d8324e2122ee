"""Goes through the sample site as its two players would."""

import asyncio
import json
from html import unescape
from random import Random

from django.core.management import call_command

from cards.sets import shipped_set
from tests.client import Client, play_out

PASSWORD = "not a secret: for the tests"


def make_sample(server):
    """Returns the contents that `assert_whole` looks for."""
    return json.loads(server.run("from tests.releases.sample import fill; fill()"))


def assert_whole(server, contents):
    asyncio.run(_visit(server, contents))
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


async def _visit(server, contents):
    async with Client(server.url) as first, Client(server.url) as second:
        for client, name in zip((first, second), contents["players"], strict=True):
            assert (await client.post("/accounts/login/", username=name, password=PASSWORD)).is_redirect
        await _see_the_collection(first, contents["card"], contents["deck"])
        for path, words in contents.get("pages", {}).items():
            assert words in await _page(first, path), path
        for game, ending in contents["finished"].items():
            assert (await first.table(game)).result == "ab"[ending["winner"]]
            assert game in await _page(first, f"/players/{contents['players'][0]}/")
            assert "Bien joué" in await _page(first, f"{game}chat/")
            assert len(json.loads(await _page(first, f"{game}file/"))["moves"]) == ending["moves"] + 1
            for move in (*range(0, ending["moves"], 7), ending["moves"]):
                assert 'data-spot="' in await _page(
                    first, f"{game}replay/?at={move}"
                )  # Only a board has one.
        for game, moves in contents["running"].items():
            table = await first.table(game)
            assert table.status == "playing"
            assert f'<li data-number="{moves}">' in table.html
            await asyncio.gather(play_out(first, game, Random(1)), play_out(second, game, Random(2)))
            file = server.data_dir / "played-on.json"
            file.write_text(await _page(first, f"{game}file/"), encoding="utf-8")
            call_command("verify", file)  # The dice went on from where they were.


async def _see_the_collection(client, card, deck):
    page = await _page(client, f"/cards/{card['id']}/")
    assert card["name"] in page
    assert card["upload"] in page
    assert (await client.http.get(f"/pictures/uploads/{card['upload']}")).content.startswith(b"RIFF")
    decks = await _page(client, "/decks/")
    assert deck["name"] in decks
    assert all(starter.name.en in unescape(decks) for starter in shipped_set("oracion").decks)
    assert f"3 {card['name']}" in await _page(client, f"/decks/{deck['id']}/export/")


async def _page(client, path):
    return (await client.http.get(path)).raise_for_status().text
