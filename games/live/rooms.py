"""The sockets that are open on each game in this process, and pushing tables to them."""

import asyncio
from collections import defaultdict
from typing import Any, Protocol

import msgspec

from cards import catalogue
from games.live import news
from games.live.tasks import spawn
from games.live.threads import in_thread
from games.models import Game
from games.pinned import pinned
from games.snapshot import Snapshot, read_snapshot
from games.tables import push_for

_SENDS_BETWEEN_BREAKS = 50  # So that a crowd at one game does not hold up the others.

_Audience = tuple[int | None, str]  # A seat and a language.


class Watcher(Protocol):
    user_id: int | None
    language: str
    version: int  # Of the last table that it was sent.

    async def show(self, html: str) -> None: ...


class Room:
    """Players and spectators are served by separate tasks, so that no player waits for a crowd."""

    def __init__(self, latest: Snapshot) -> None:
        self.watchers: set[Watcher] = set()
        self.latest = latest
        self.loop = asyncio.get_running_loop()
        self._players_served = asyncio.Event()
        self._players_served.set()
        self._serving_spectators = False

    def update(self, snapshot: Snapshot) -> None:
        """Bring everyone up to this version, or to a later one that overtakes it."""
        if snapshot.version > self.latest.version:
            self.latest = snapshot
        if self._players_served.is_set():
            self._players_served.clear()
            spawn(self._serve_players())

    async def serve_players(self, snapshot: Snapshot) -> None:
        """Returns once their sockets have been sent this version."""
        self.update(snapshot)
        await self._players_served.wait()

    async def _serve_players(self) -> None:
        try:
            await self._serve(seated=True)
        finally:
            self._players_served.set()
            if not self._serving_spectators:
                self._serving_spectators = True
                spawn(self._serve_spectators())

    async def _serve_spectators(self) -> None:
        try:
            await self._serve(seated=False)
        finally:
            self._serving_spectators = False

    async def _serve(self, *, seated: bool) -> None:
        """A table is rendered once for each audience, first for whoever must move.

        That is done on the event loop: a thread would hold the interpreter just as long, and costs more.
        """
        while audiences := self._behind(seated=seated):
            snapshot = self.latest
            if not catalogue.has_read(snapshot.cards):  # Rendering needs nothing else from the database.
                await in_thread(pinned, snapshot.cards)
            for seat, language in sorted(audiences, key=lambda audience: audience[0] not in snapshot.to_move):
                html = push_for(snapshot, seat, language)
                await self._send(html, snapshot.version, audiences[seat, language])

    def _behind(self, *, seated: bool) -> dict[_Audience, list[Watcher]]:
        seats = {seat.user_id: index for index, seat in enumerate(self.latest.seats) if seat.user_id}
        audiences: dict[_Audience, list[Watcher]] = defaultdict(list)
        for watcher in self.watchers:
            if (watcher.user_id in seats) == seated and watcher.version < self.latest.version:
                audiences[seats.get(watcher.user_id or 0), watcher.language].append(watcher)
        return audiences

    async def _send(self, html: str, version: int, watchers: list[Watcher]) -> None:
        for count, watcher in enumerate(watchers, 1):
            # During a break it may have logged out, or taken a seat and been sent a later one.
            if watcher in self.watchers and watcher.version < version:
                watcher.version = version
                await watcher.show(html)
            if count % _SENDS_BETWEEN_BREAKS == 0:
                await asyncio.sleep(0)


rooms: dict[str, Room] = {}


def enter(snapshot: Snapshot, watcher: Watcher) -> None:
    room = rooms[snapshot.id] = rooms.get(snapshot.id) or Room(snapshot)
    room.watchers.add(watcher)
    room.update(snapshot)


def leave(game_id: str, watcher: Watcher) -> None:
    if room := rooms.get(game_id):
        room.watchers.discard(watcher)
        if not room.watchers:
            del rooms[game_id]


def update(snapshot: Snapshot) -> None:
    if room := rooms.get(snapshot.id):
        room.update(snapshot)


def wait_for_players(snapshot: Snapshot) -> None:
    """For a request's thread: returns once the players' sockets in this process have this version."""
    if room := rooms.get(snapshot.id):
        asyncio.run_coroutine_threadsafe(room.serve_players(snapshot), room.loop).result()


async def catch_up() -> None:
    """An announcement can be lost, as when a process dies just after its commit. The database cannot."""
    shown = {game_id: min(watcher.version for watcher in room.watchers) for game_id, room in rooms.items()}
    if shown:
        for snapshot in await in_thread(_newer_than, shown):
            update(snapshot)


def _newer_than(shown: dict[str, int]) -> list[Snapshot]:
    stored = Game.objects.filter(pk__in=shown).values_list("pk", "version")
    return [snapshot for pk, version in stored if version > shown[pk] and (snapshot := read_snapshot(pk))]


@news.on("game")
def _game_changed(message: dict[str, Any]) -> None:
    update(msgspec.msgpack.decode(message["snapshot"], type=Snapshot))
