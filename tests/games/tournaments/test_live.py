"""A tournament's sockets, on the real server."""

import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.client import hear
from tests.games.live.conftest import server, site  # noqa: F401
from tests.games.live.site import awaited


@awaited
async def test_members_hear_of_their_games_scores_and_chat_until_they_leave_the_club(site):  # noqa: F811
    organiser, member, stranger = site.people(3)
    club = (await organiser.post("/clubs/", name="Club")).headers["Location"]
    await member.post(
        re.search(r"/clubs/join/\w+/", (await organiser.http.get(club)).text)[0], nickname="Mia"
    )
    url = (await organiser.post(f"{club}tournaments/new/", name="Cup", game="amber")).headers["Location"]
    for path in (url, f"{url}chat/"):
        with pytest.raises(InvalidStatus):
            await site.socket(stranger, path)
    page, chat = await site.socket(member, url, language="cs"), await site.socket(member, f"{url}chat/")
    await hear(page, "Přihlásit se do turnaje")
    await member.post(f"{url}join/")
    await organiser.post(f"{url}computers/", size=4)
    await organiser.post(f"{url}start/")
    game = re.search(r'data-my-game[^>]*href="([^"]+)"', await hear(page, "data-my-game"))[1]
    assert (await member.table(game)).moves_made == 0
    await hear(await site.socket(organiser, url), "16 16")
    await organiser.post(f"{url}chat/", text="Welcome")
    await hear(chat, "Welcome")
    await member.post(f"{club}leave/")
    for socket in (page, chat):
        with pytest.raises(ConnectionClosed):
            await hear(socket, "Nothing says this.")
