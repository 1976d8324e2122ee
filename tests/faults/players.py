"""People who carry on as an open page does, whatever happens to the site, and remember what they saw."""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack, suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.client import Client, Table, start_between

_BROKEN = (OSError, httpx.TransportError, WebSocketException)
_RETRY_SECONDS = 0.5
_SECONDS_A_MOVE = 2  # On average.


class Player:
    def __init__(self, client, game, random, may_move):
        self.client, self.game, self.random, self._may_move = client, game, random, may_move
        self.table = None
        self.log = {}  # What it was shown of each move, by number.
        self.confirmed = {}  # The moves that the site accepted, by this seat's own count.
        self.messages = Counter()  # About outages.
        self.faults = []
        self._changed = asyncio.Event()

    @property
    def latest(self):
        return max(self.log, default=-1)

    @property
    def has_finished(self):
        return bool(self.table and self.table.result)

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(self._listen())
            while not self.has_finished:
                if self.table and self.table.moves:
                    await self._move()
                else:
                    self._changed.clear()
                    await self._changed.wait()
            listening.cancel()

    async def _listen(self):
        while True:
            known = self.latest
            with suppress(*_BROKEN):
                async with self.client.socket(self.game, close_timeout=1) as socket:
                    async for text in socket:
                        self._see(text, known)
            await asyncio.sleep(_RETRY_SECONDS * (1 + self.random.random()))

    async def _move(self):
        await self._may_move.wait()
        await asyncio.sleep(self.random.uniform(0, 2 * _SECONDS_A_MOVE))
        if not (table := self.table).moves:
            return
        move = self.random.choice(table.moves)
        with suppress(*_BROKEN):
            answer = await self.client.move(self.game, table, move)
            if answer.status_code == 200:
                self.confirmed[table.moves_made] = move
            elif answer.status_code not in (409, 503):  # A 409 follows a move whose answer was lost.
                self.faults.append(f"a move was answered with {answer.status_code}")
            self._see(answer.text, -1)

    def _see(self, text, known):
        """`known` is the latest move that this player had seen before asking."""
        if '<div id="table"' not in text:
            self.messages.update(re.findall(r'<p id="(?:notice|trouble)">([^<]+)', text))
            return
        lines = {int(n): line for n, line in re.findall(r'<li data-number="(\d+)">(.*?)</li>', text, re.S)}
        if max(lines) < known:
            self.faults.append(f"it went back from move {known} to move {max(lines)}")
        table = Table.read(text)
        for number, line in lines.items():
            # A finished game may show more than it did.
            if self.log.setdefault(number, line) != line and not table.result:
                self.faults.append(f"move {number} changed")
        if not self.table or table.version > self.table.version:
            self.table = table
            self._changed.set()


class Club(AsyncExitStack):
    """Keeps games with clocks running. One in five is against the computer."""

    def __init__(self, urls, size, random):
        """Hosts use the first address, and their friends the last."""
        super().__init__()
        self.urls, self.size, self.random = urls, size, random
        self.games = {}  # Each one's players, in order of seat.
        self._tasks = []
        self._may_move = asyncio.Event()

    @property
    def players(self):
        return [player for players in self.games.values() for player in players]

    def running(self):
        """The latest move that anyone has seen of each unfinished game."""
        for task in self._tasks:
            if task.done():
                task.result()
        return {
            game: max(player.latest for player in players)
            for game, players in self.games.items()
            if not any(player.has_finished for player in players)
        }

    async def fill(self):
        """Start games in the place of those that have ended. Nobody moves meanwhile, or more would end."""
        self._may_move.clear()
        while missing := range(len(self.games), len(self.games) + self.size - len(self.running())):
            await asyncio.gather(*map(self._start_game, missing))
        self._may_move.set()

    async def _start_game(self, number):
        kind = ("oracion", "amber")[number % 2]
        clients = [await self.enter_async_context(Client(self.urls[0]))]
        if number % 5 == 4:
            game = await clients[0].start(kind, "computer", clock="3+5")
        else:
            clients.append(await self.enter_async_context(Client(self.urls[-1])))
            game = await start_between(*clients, kind, clock="3+5")
        self.games[game] = [Player(client, game, self.random, self._may_move) for client in clients]
        for player in self.games[game]:
            self._tasks.append(asyncio.create_task(player.play()))
            self.callback(self._tasks[-1].cancel)

    async def wait_for_moves(self, patience=120):
        """Until every running game has been seen to move on, or end. Returns those that have not."""
        before = self.running()
        waiting = list(before)
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while waiting := [game for game in waiting if self.running().get(game) == before[game]]:
                    await asyncio.sleep(0.2)
        return waiting
