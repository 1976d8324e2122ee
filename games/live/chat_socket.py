"""A table's chat and its count of spectators. Readers who are alike share one rendering of what is new."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.db.models import Max, OuterRef, Subquery

from games.chat import actions
from games.chat.conversation import Conversation, Ears, has_chat
from games.live import news
from games.live.feeds import Feed, render_in
from games.live.sockets import SiteSocket
from games.live.threads import in_thread
from games.models import ChatLine, Game
from games.snapshot import read_snapshot


class _Shown(NamedTuple):
    lines: frozenset[tuple[int, str]]  # With the author's name, which signing up or logging in changes.
    muted: bool


class _Mark(NamedTuple):
    """Enough of a game to tell that its chat has changed."""

    status: str
    last_line: int | None


class ChatSocket(SiteSocket):
    shown: _Shown | None = None
    spectators: int | None = None

    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    async def connect(self) -> None:
        if self.game_id not in chats and not await in_thread(_has_chat, self.game_id):
            await self.close()
            return
        await self.accept()
        chats.setdefault(self.game_id, Chat(self.game_id)).enter(self)

    def closed(self) -> None:
        if chat := chats.get(self.game_id):
            chat.sockets.discard(self)
            if not chat.sockets:
                del chats[self.game_id]


class Chat(Feed[ChatSocket]):
    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id = game_id
        self.mark: _Mark | None = None
        self.authors: set[int] = set()

    async def refresh(self, sockets: list[ChatSocket]) -> None:
        if not sockets or not (read := await in_thread(_read, self.game_id)):
            return
        self.mark, conversation = read
        self.authors = conversation.authors
        readers: dict[tuple[Ears, str, _Shown | None], list[ChatSocket]] = defaultdict(list)
        for socket in sockets:
            readers[conversation.ears_of(socket.user_id), socket.language, socket.shown].append(socket)
        for (ears, language, before), alike in readers.items():
            lines = conversation.heard_by(ears)
            shown = _Shown(frozenset(map(_signed, lines)), ears.muted)
            if shown == before:  # So a player cannot even tell that spectators are talking.
                continue
            fresh = [line for line in lines if not (before and _signed(line) in before.lines)]
            html = await in_thread(
                render_in, language, "games/chat/push.html", lines=lines, fresh=fresh, ears=ears
            )
            for socket in alike:
                socket.shown = shown
            await self.send(html, alike)


chats: dict[str, Chat] = {}


async def show_audiences(totals: dict[str, int]) -> None:
    for game_id, chat in list(chats.items()):
        count = totals.get(game_id, 0)
        behind: dict[str, list[ChatSocket]] = defaultdict(list)
        for socket in chat.sockets:
            if socket.spectators != count:
                socket.spectators = count
                behind[socket.language].append(socket)
        for language, alike in behind.items():
            await chat.send(render_in(language, "games/chat/count.html", spectators=count), alike)


async def catch_up() -> None:
    """Notices, in one query, each game that has ended and each line whose announcement was lost."""
    marks = await in_thread(_marks, list(chats)) if chats else {}
    for game_id, mark in marks.items():
        if (chat := chats.get(game_id)) and chat.mark != mark:
            chat.refresh_soon()


def _signed(line: ChatLine) -> tuple[int, str]:
    return line.pk, str(line.author)


def _has_chat(game_id: str) -> bool:
    return any(map(has_chat, Game.objects.filter(pk=game_id).only("guided", "staff_only")))


def _marks(game_ids: list[str]) -> dict[str, _Mark]:
    last = ChatLine.objects.filter(game=OuterRef("pk")).values("game").annotate(last=Max("pk")).values("last")
    rows = Game.objects.filter(pk__in=game_ids).values_list("pk", "status", Subquery(last))
    return {game_id: _Mark(status, last_line) for game_id, status, last_line in rows}


def _read(game_id: str) -> tuple[_Mark | None, Conversation] | None:
    mark = _marks([game_id]).get(game_id)  # First, so that whatever changes meanwhile differs from it.
    game = read_snapshot(game_id)
    return (mark, Conversation(game)) if game else None


@news.on(actions.NEWS)
def _chat_changed(message: dict[str, Any]) -> None:
    for chat in chats.values():
        if chat.game_id == message.get("game") or message.get("author") in chat.authors:
            chat.refresh_soon()
