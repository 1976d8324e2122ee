"""The sockets that are open on each game in this process, and pushing tables to them."""

import asyncio
from collections import defaultdict
from typing import Any, Protocol

import msgspec

from games.live import news
from games.live.tasks import spawn
from games.live.threads import in_thread
from games.models import Game
from games.snapshot import Snapshot, read_snapshot
from games.tables import push_for

_SENDS_BETWEEN_BREAKS = 100  # So that a crowd at one game does not hold up the others.


class Watcher(Protocol):
    user_id: int | None
    language: str
    version: int  # Of the last table that it was sent.

    async def show(self, html: str) -> None: ...


class Room:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.latest: Snapshot | None = None
        self._pushing = False

    def update(self, snapshot: Snapshot) -> None:
        """Bring everyone up to this version, or to a later one that overtakes it."""
        if self.latest is None or snapshot.version > self.latest.version:
            self.latest = snapshot
        if not self._pushing:
            self._pushing = True
            spawn(self._push_until_in_step())

    async def _push_until_in_step(self) -> None:
        try:
            while self.latest and (
                behind := [one for one in self.watchers if one.version < self.latest.version]
            ):
                await self._push(self.latest, behind)
        finally:
            self._pushing = False

    async def _push(self, snapshot: Snapshot, watchers: list[Watcher]) -> None:
        """Rendered once for each seat and language: first for whoever must move, and last for spectators."""
        audiences: dict[tuple[int | None, str], list[Watcher]] = defaultdict(list)
        for watcher in watchers:
            audiences[snapshot.seat_of(watcher.user_id), watcher.language].append(watcher)
        for seat, language in sorted(
            audiences, key=lambda key: (key[0] is None, key[0] not in snapshot.to_move)
        ):
            html = await in_thread(push_for, snapshot, seat, language)
            for count, watcher in enumerate(audiences[seat, language], 1):
                watcher.version = snapshot.version
                await watcher.show(html)
                if count % _SENDS_BETWEEN_BREAKS == 0:
                    await asyncio.sleep(0)


rooms: dict[str, Room] = {}


def enter(game_id: str, watcher: Watcher) -> Room:
    room = rooms.setdefault(game_id, Room())
    room.watchers.add(watcher)
    return room


def leave(game_id: str, watcher: Watcher) -> None:
    if room := rooms.get(game_id):
        room.watchers.discard(watcher)
        if not room.watchers:
            del rooms[game_id]


async def catch_up() -> None:
    """An announcement can be lost, as when a process dies just after its commit. The database cannot."""
    shown = {game_id: room.latest.version for game_id, room in rooms.items() if room.latest}
    for snapshot in await in_thread(_newer_than, shown) if shown else ():
        if room := rooms.get(snapshot.id):
            room.update(snapshot)


def _newer_than(shown: dict[str, int]) -> list[Snapshot]:
    stored = Game.objects.filter(pk__in=shown).values_list("pk", "version")
    return [snapshot for pk, version in stored if version > shown[pk] and (snapshot := read_snapshot(pk))]


@news.on("game")
def _game_changed(message: dict[str, Any]) -> None:
    snapshot = msgspec.msgpack.decode(message["snapshot"], type=Snapshot)
    if room := rooms.get(snapshot.id):
        room.update(snapshot)
