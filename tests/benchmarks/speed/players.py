"""Real logins at real tables, which note when each push arrives."""

import asyncio
from contextlib import AsyncExitStack, suppress
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from websockets import ConnectionClosed

from tests.client import PATIENCE, Client, Table, start_between


class Connection:
    """A kept-alive connection with a client's cookies. httpx would add a millisecond to every timing."""

    def __init__(self, client):
        self.client, self.streams, self.used = client, None, 0

    async def post(self, path, **fields):
        """The status, and the milliseconds until the whole answer was here."""
        address, cookies = urlsplit(self.client.url), self.client.http.cookies
        if perf_counter() - self.used > 30:  # The server hangs up on an idle connection.
            self.close()
            self.streams = await asyncio.open_connection(address.hostname, address.port)
        body = urlencode(fields)
        headers = {
            "Host": address.netloc,
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": cookies["csrftoken"],
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": len(body),
        }
        lines = [f"POST {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", body]
        reader, writer = self.streams
        self.used = perf_counter()
        writer.write("\r\n".join(lines).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        return int(head.split()[1]), (perf_counter() - self.used) * 1000

    def close(self):
        if self.streams:
            self.streams[1].close()


class Viewer:
    """An open table's socket."""

    def __init__(self, socket):
        self.socket, self.version, self.news = socket, -1, asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, client, game):
        viewer = cls(await client.socket(game))
        await viewer.has(0)
        return viewer

    async def _read(self):
        with suppress(ConnectionClosed):
            async for html in self.socket:
                if 'id="table"' not in html[:200]:  # A notice of an outage.
                    continue
                self.arrived, self.html = perf_counter(), html
                self.version = int(html[:200].partition('data-version="')[2].partition('"')[0])
                self.news.set()

    async def has(self, version):
        """When that version arrived."""
        while self.version < version:
            self.news.clear()
            async with asyncio.timeout(PATIENCE):
                await self.news.wait()
        return self.arrived

    async def close(self):
        await self.socket.close()


class Pair(AsyncExitStack):
    """Two guests who play one game after another, each perhaps on a server of their own."""

    def __init__(self, urls, kind, random, **terms):
        super().__init__()
        self.kind, self.random, self.terms = kind, random, terms
        self.clients = [Client(url) for url in (urls[0], urls[-1])]
        self.connections = [Connection(client) for client in self.clients]
        self.viewers = []
        for client, connection in zip(self.clients, self.connections, strict=True):
            self.push_async_exit(client)
            self.callback(connection.close)
        self.push_async_callback(self._leave)

    async def deal(self):
        await self._leave()
        self.game = await start_between(*self.clients, self.kind, **self.terms)
        self.viewers = [await Viewer.open(client, self.game) for client in self.clients]
        self.moves = 0

    @property
    def is_playing(self):
        return bool(self.viewers) and "data-result" not in self.viewers[0].html[:200]

    @property
    def version(self):
        return self.viewers[0].version

    async def move(self):
        """Make a random move. Returns the milliseconds from the POST until the opponent had it."""
        if not self.is_playing:
            await self.deal()
        tables = [Table.read(viewer.html) for viewer in self.viewers]
        seat = next(seat for seat, table in enumerate(tables) if table.moves)
        table, connection = tables[seat], self.connections[seat]
        move = self.random.choice(table.moves)
        status, _ = await connection.post(f"{self.game}move/", move=move, moves_made=table.moves_made)
        assert status == 200, status
        arrivals = [await viewer.has(table.version + 1) for viewer in self.viewers]
        self.posted, self.moves = connection.used, self.moves + 1
        return (arrivals[1 - seat] - self.posted) * 1000

    async def _leave(self):
        for viewer in self.viewers:
            await viewer.close()


async def spectators(client, game, count):
    viewers = []
    while len(viewers) < count:
        viewers += await asyncio.gather(
            *(Viewer.open(client, game) for _ in range(min(count - len(viewers), 50)))
        )
    return viewers


async def dismiss(viewers):
    await asyncio.gather(*(viewer.close() for viewer in viewers))
