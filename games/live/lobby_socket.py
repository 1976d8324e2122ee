"""The lobby's two lists. Each is sent whole, and only when what it shows has changed."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from cards.spec.games import GAME_NAMES
from games import lobby
from games.live import news
from games.live.feeds import Feed, render_in
from games.live.sockets import SiteSocket
from games.live.threads import in_thread
from games.play import challenges

Rows = tuple[Any, ...]


class LobbySocket(SiteSocket):
    shown: Rows | None = None

    @property
    def board(self) -> "Board":
        return BOARDS[self.scope["url_route"]["kwargs"]["board"]]

    async def connect(self) -> None:
        await self.accept()
        self.board.enter(self)

    def closed(self) -> None:
        self.board.sockets.discard(self)


class Board(Feed[LobbySocket]):
    def __init__(
        self,
        name: str,
        read: Callable[[], Rows],
        visible_to: Callable[[int | None, Rows], Rows] = lambda user_id, rows: rows,
    ) -> None:
        super().__init__()
        self._name, self._read, self._visible_to = name, read, visible_to
        self._rows: Rows = ()

    async def refresh(self, sockets: list[LobbySocket]) -> None:
        if not sockets:
            return
        if (rows := await in_thread(self._read)) != self._rows:
            self._rows = rows  # Otherwise the old objects stay, which compare at once with what was shown.
        behind: dict[tuple[str, tuple[int, ...]], list[LobbySocket]] = defaultdict(list)
        for socket in sockets:
            visible = self._visible_to(socket.user_id, self._rows)
            if visible != socket.shown:
                behind[socket.language, tuple(map(id, visible))].append(socket)
            socket.shown = visible
        for (language, _), alike in behind.items():
            context = {self._name: alike[0].shown, "kinds": GAME_NAMES}
            await self.send(
                await in_thread(render_in, language, f"games/lobby/{self._name}.html", **context), alike
            )


BOARDS = {"offers": Board("offers", lobby.offers, lobby.open_to), "matches": Board("matches", lobby.matches)}


async def catch_up() -> None:
    """Games are not followed move by move, and a lease runs out with no announcement."""
    for board in BOARDS.values():
        board.refresh_soon()


@news.on(challenges.NEWS)
def _challenges_changed(message: dict[str, Any]) -> None:
    BOARDS["offers"].refresh_soon()
