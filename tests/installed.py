"""Check a copy that was installed outside the checkout: `python -m tests.installed PATH/bin/oracion`."""

import asyncio
import re
import sys
import tempfile
from pathlib import Path
from random import Random
from urllib.parse import urljoin

from tests.client import Client, play_out
from tests.server import Server

# What pages, styles and scripts load.
_REFERENCE = re.compile(
    r'"(/(?:static|pictures)/[^"#]+)|url\("([^"#:]+)["#]|^import (?:.* from )?"(\.[^"]+)"', re.MULTILINE
)
_NEEDED = (".css", ".js", ".ttf", ".svg", "/pictures/subjects/", "/admin/css/")
_CARD_NAMES = {"en": "Red Squirrel", "cs": "Rudá veverka", "fr": "Écureuil roux"}


async def check(url):
    async with Client(url) as client:
        pages = ["/", "/cards/", "/decks/", "/rules/oracion/", "/admin/login/"]
        for kind in ("oracion", "amber"):
            game = await client.start(kind, "computer")
            assert (await play_out(client, game, Random(1))).status == "over"
            pages += [game, f"{game}replay/"]
        loaded = await _load_with_all_they_need(client, pages)
        assert not [kind for kind in _NEEDED if not any(kind in path for path in loaded)]

        headings = set()
        for language, name in _CARD_NAMES.items():
            headers = {"Accept-Language": language}
            assert name in (await client.http.get("/cards/red-squirrel/", headers=headers)).text
            headings.add(
                re.search("<h1.*?</h1>", (await client.http.get("/cards/", headers=headers)).text)[0]
            )
        assert len(headings) == 3, headings
        return len(loaded)


async def _load_with_all_they_need(client, paths):
    loaded = set()
    while paths:
        if (path := paths.pop()) not in loaded:
            loaded.add(path)
            response = (await client.http.get(path)).raise_for_status()
            if "text" in response.headers["Content-Type"]:
                paths += [urljoin(path, "".join(found)) for found in _REFERENCE.findall(response.text)]
    return loaded


def main(program):
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, program=[program], ORACION_COMPUTER_PACE="0") as server:
            source = server.run("from django.conf import settings; print(settings.ASSETS_DIR)")
            assert Path(source).is_relative_to(Path(program).resolve().parent.parent), source
            count = asyncio.run(check(server.url))
        assert "Traceback" not in server.log.read_text(), server.log.read_text()
    print(f"{program} plays both games, and serves {count} pages and files, in three languages.")


if __name__ == "__main__":
    main(sys.argv[1])
