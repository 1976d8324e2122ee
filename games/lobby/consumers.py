"""The lobby's two lists. Each is sent whole, and only when what it shows has changed."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from cards.spec.games import GAME_NAMES
from games.live.consumers import SiteConsumer
from games.live.rooms import Room, render_in
from games.live.subscriptions import Message
from games.live.tasks import in_thread
from games.lobby import listings
from games.play.announcements import LOBBY_GROUP

Listing = tuple[Any, ...]

LISTS: dict[str, Callable[[], Listing]] = {"offers": listings.open_challenges, "matches": listings.matches}


class LobbyConsumer(SiteConsumer):
    shown: Listing | None = None

    async def connect(self) -> None:
        await self.accept_into(LobbyRoom, self.arguments["name"])


class LobbyRoom(Room[LobbyConsumer]):
    """It refreshes at every catch-up, since neither a game's moves nor a lease's end are announced to it."""

    group = LOBBY_GROUP
    listing: Listing = ()

    def receive(self, announcement: Message) -> None:
        if self.key == "offers":  # The lobby's announcements are all about challenges.
            self.refresh_soon()

    async def refresh(self, sockets: list[LobbyConsumer]) -> None:
        if (listing := await in_thread(LISTS[self.key])) != self.listing:
            self.listing = listing  # Otherwise the old objects stay, which compare at once with those shown.
        behind: dict[tuple[str, tuple[int, ...]], list[LobbyConsumer]] = defaultdict(list)
        for socket in sockets:
            visible = listings.open_to(socket.user_id, self.listing) if self.key == "offers" else self.listing
            if visible != socket.shown:
                behind[socket.language, tuple(map(id, visible))].append(socket)
            socket.shown = visible
        for (language, _), alike in behind.items():
            context = {self.key: alike[0].shown, "kinds": GAME_NAMES}
            await self.send(
                await in_thread(render_in, language, f"games/lobby/{self.key}.html", **context), alike
            )
