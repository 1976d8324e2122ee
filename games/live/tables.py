"""A table's socket, which is sent the viewer's whole table on connecting and after each change."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Self

import msgspec

from cards import catalogue
from games.engine.protocol import seat_named
from games.live.consumers import SiteConsumer
from games.live.priority import wait_for_gap
from games.live.rooms import Room
from games.live.subscriptions import Message
from games.live.tasks import in_thread, spawn
from games.models import Game
from games.play.announcements import game_group
from games.play.pinned import pinned
from games.play.snapshot import Snapshot, read_snapshot
from games.tables import push_for

_Audience = tuple[int | None, str, int | None]  # A seat, a language, and the seat that is followed.


class TableConsumer(SiteConsumer):
    """Any number of these may share a seat (H8)."""

    version = -1  # That of the last table which it was sent.

    async def connect(self) -> None:
        game_id, self.follows = self.arguments["game_id"], seat_named(self.query.get("seat"))
        room = TableRoom.open.get(game_id)
        game = (room and room.game) or await in_thread(read_snapshot, game_id)
        if game and game.policy.may_watch(self.user):
            await self.accept_into(TableRoom, game_id)
        else:
            await self.close()


class TableRoom(Room[TableConsumer]):
    group = game_group("{}")
    pause_seconds = 0
    game: Snapshot | None = None

    def receive(self, announcement: Message) -> None:
        if announcement["type"] == "game":
            self._update(msgspec.msgpack.decode(announcement["snapshot"], type=Snapshot))
            self.refresh_soon()

    @classmethod
    async def catch_up(cls, rooms: list[Self]) -> None:
        versions = Game.objects.filter(pk__in=[room.key for room in rooms]).values_list("pk", "version")
        stored: dict[str, int] = await in_thread(dict, versions)
        for room in rooms:
            if room.game and room.game.version < stored.get(room.key, 0):
                room._update(await in_thread(read_snapshot, room.key))
            if not room.game or any(socket.version < room.game.version for socket in room.sockets):
                room.refresh_soon()  # A socket is also behind after a refresh that failed.

    async def refresh(self, sockets: list[TableConsumer]) -> None:
        """Render the table once for each seat and language: whoever must move first, and spectators last."""
        if not self.game:  # It is read after joining the group, since a move may have come since `connect`.
            self._update(await in_thread(read_snapshot, self.key))
        if not (game := self.game):
            return
        audiences: dict[_Audience, list[TableConsumer]] = defaultdict(list)
        for socket in sockets:
            seat = game.seat_of(socket.user_id)
            if socket.version < game.version_for(seat):
                audiences[seat, socket.language, socket.follows].append(socket)
        for audience in sorted(audiences, key=lambda one: (one[0] not in game.to_move, one[0] is None)):
            showing = self._show(game, audience, audiences[audience])
            if audience[0] is None:
                spawn(showing)  # The players' next move does not wait for a crowd.
            else:
                await showing

    async def _show(self, game: Snapshot, audience: _Audience, sockets: list[TableConsumer]) -> None:
        if (seat := audience[0]) is None:
            await wait_for_gap()
        if not catalogue.has_read(game.cards):  # Rendering runs on the loop, and so must make no query.
            await in_thread(pinned, game.cards)
        version = game.version_for(seat)
        if any(socket.version < version for socket in sockets):  # They may have been served meanwhile.
            await self.send(push_for(game, *audience), self._behind(version, sockets))

    def _update(self, game: Snapshot | None) -> None:
        if game and not (self.game and self.game.version >= game.version):
            self.game = game

    def _behind(self, version: int, sockets: list[TableConsumer]) -> Iterator[TableConsumer]:
        """Each is asked just before it is sent to, since a later table may have overtaken this one."""
        for socket in sockets:
            if socket.version < version:
                socket.version = version
                yield socket
