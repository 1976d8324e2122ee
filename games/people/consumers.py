"""The socket that every page of a user holds. It sends their inbox, and shows that they are online."""

import time

from games.live.consumers import SiteConsumer
from games.live.logins import SIGNED_OUT
from games.live.rooms import Room, render_in
from games.live.tasks import in_thread
from games.people import follows, inbox
from games.people.models import ONLINE_LEASE
from games.play.announcements import PROCESS_GROUP

_RENEW_SECONDS = ONLINE_LEASE.total_seconds() / 3


class InboxConsumer(SiteConsumer):
    shown: dict[str, str] | None = None

    async def connect(self) -> None:
        self.table = self.query.get("table")  # The game that its page shows.
        if self.user_id:
            await self.accept_into(InboxRoom)
        else:
            await self.accept()
            await self.close(SIGNED_OUT)


class InboxRoom(Room[InboxConsumer]):
    """All of this process's inboxes. Moves are not announced to it: it finds them at every catch-up."""

    group = PROCESS_GROUP
    topic = "inbox"
    pause_seconds = 0.5
    renewed_at = 0.0
    online: frozenset[int] = frozenset()

    async def refresh(self, sockets: list[InboxConsumer]) -> None:
        users = frozenset(socket.user_id for socket in sockets if socket.user_id)
        for socket, states, html in await in_thread(_news, users, sockets):
            socket.shown = states
            await self.send(html, [socket])
        if time.monotonic() > self.renewed_at + _RENEW_SECONDS:
            self.online, self.renewed_at = frozenset(), time.monotonic()
        if users - self.online:
            await in_thread(follows.note_online, users - self.online)
            self.online |= users


def _news(
    users: frozenset[int], sockets: list[InboxConsumer]
) -> list[tuple[InboxConsumer, dict[str, str], str]]:
    everyone, news = inbox.states_of(users), []
    for socket in sockets:
        user = socket.user_id or 0
        states = {game: state for game, state in everyone[user].items() if game != socket.table}
        if states != socket.shown:
            html = render_in(socket.language, "people/items.html", items=inbox.items_of(user, states))
            news.append((socket, states, html))
    return news
