"""A person without a browser: cookies, the site's own forms, and sockets. For tests and benchmarks."""

import asyncio
import html
import re
import ssl
from typing import NamedTuple

import httpx
from websockets.asyncio.client import connect

PATIENCE = 60  # Seconds.
_TLS = ssl.create_default_context()  # Shared, since making one for each client takes milliseconds.


class Table(NamedTuple):
    """What a page, a push or the answer to a post shows."""

    version: int
    status: str
    result: str | None
    moves_made: int | None  # None for a spectator.
    moves: list[str]
    html: str

    @classmethod
    def read(cls, text):
        """By patterns, since a parser would cost a benchmark more than the server's work does."""
        tag = _find(r'(<div id="table"[^>]*>)', text)
        assert tag, f"There is no table in: {text[:500]}"
        made = _find(r'name="moves_made" value="(\d+)"', text)
        return cls(
            version=int(_find(r'data-version="(\d+)"', tag)),
            status=_find(r'data-status="(\w+)"', tag),
            result=_find(r'data-result="([^"]*)"', tag),
            moves_made=made and int(made),
            moves=[html.unescape(move) for move in re.findall(r'name="move" value="([^"]*)"', text)],
            html=text,
        )


class Client:
    """A visitor, who becomes a guest on sitting down. A game is named by its path, as in /games/x/."""

    def __init__(self, url, **headers):
        self.url = url
        self.http = httpx.AsyncClient(
            base_url=url, headers=headers, timeout=PATIENCE, trust_env=False, verify=_TLS
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        await self.http.aclose()

    async def post(self, path, *, htmx=False, **fields):
        if "csrftoken" not in self.http.cookies:
            (await self.http.get("/rules/amber/")).raise_for_status()
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]} | ({"HX-Request": "true"} if htmx else {})
        return await self.http.post(path, data=fields, headers=headers)

    async def start(self, game="oracion", opponent="friend", **fields):
        return _redirected(await self.post("/games/new/", game=game, opponent=opponent, **fields))

    async def invitation(self, game):
        """The path that the host of a waiting game would send to a friend."""
        return _find(r"(/invitations/[\w-]+/)", (await self.table(game)).html)

    async def join(self, invitation, **fields):
        return _redirected(await self.post(invitation, **fields))

    async def table(self, game):
        return Table.read((await self.http.get(game)).raise_for_status().text)

    async def move(self, game, table, move):
        """The response, whatever its status. `Table.read` finds the table in its text."""
        return await self.post(f"{game}move/", htmx=True, move=move, moves_made=table.moves_made)

    def socket(self, game, language="en", **options):
        """To await, or for `async with`."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"origin": self.url, "open_timeout": PATIENCE, "ping_interval": None, **options}
        address = f"{self.url.replace('http', 'ws', 1)}/ws{game}?language={language}"
        return connect(address, additional_headers={"Cookie": cookies}, proxy=None, **options)


async def start_between(host, friend, game="oracion", **fields):
    path = await host.start(game, **fields)
    return await friend.join(await host.invitation(path), deck=fields.get("deck", ""))


async def next_table(socket, after=-1):
    """The first table pushed whose version is above `after`. Other messages are passed over."""
    async with asyncio.timeout(PATIENCE):
        while True:
            text = await socket.recv()
            if '<div id="table"' in text and (table := Table.read(text)).version > after:
                return table


async def hear(socket, words):
    """Return the first message that holds these words."""
    async with asyncio.timeout(PATIENCE):
        while words not in (text := await socket.recv()):
            pass
    return text


async def play_out(client, game, random):
    """Make random moves, on the tables that the socket brings, until the game is over."""
    async with client.socket(game) as socket:
        table = await next_table(socket)
        while not table.result:
            if table.moves:
                answer = await client.move(game, table, random.choice(table.moves))
                assert answer.status_code == 200, answer.text[-500:]
                table = Table.read(answer.text)
            else:
                table = await next_table(socket, table.version)
    return table


def _find(pattern, text):
    found = re.search(pattern, text)
    return found and found[1]


def _redirected(response):
    assert response.status_code == 302, f"{response.status_code}: {response.text[-2000:]}"
    return response.headers["Location"]
