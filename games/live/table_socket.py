from contextlib import suppress

from django.db import OperationalError

from games.live import rooms
from games.live.sockets import SiteSocket
from games.live.threads import in_thread
from games.snapshot import read_snapshot


class TableSocket(SiteSocket):
    """Sends the viewer's whole table on connect and after each change. Any number may share a seat (H8)."""

    version = -1

    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    async def connect(self) -> None:
        room = rooms.rooms.get(self.game_id)
        snapshot = room.latest if room else await in_thread(read_snapshot, self.game_id)
        if snapshot is None or (snapshot.staff_only and not self.is_staff):
            await self.close()
            return
        await self.accept()
        known = self.game_id in rooms.rooms
        rooms.enter(snapshot, self)
        # Until the room existed nobody listened for this game, so a move may have slipped by.
        if not known:
            with suppress(OperationalError):  # The socket stays, and is caught up when the database is back.
                if latest := await in_thread(read_snapshot, self.game_id):
                    rooms.update(latest)

    def closed(self) -> None:
        rooms.leave(self.game_id, self)
