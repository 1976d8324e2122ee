"""A table's chat and its count of spectators. Readers who are alike share one rendering of what is new."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from django.db.models import Max, OuterRef, Subquery

from games.chat.conversation import ChatFilter, Conversation
from games.chat.venues import Venue
from games.live.consumers import SiteConsumer
from games.live.rooms import Room, render_in
from games.live.tasks import in_thread
from games.models import Audience, ChatLine, Game
from games.play.announcements import game_group, layer_is_away
from games.play.snapshot import read_snapshot

_Mark = tuple[str, int | None]  # A game's status and last line, enough to tell that its chat has changed.


class _Shown(NamedTuple):
    lines: frozenset[tuple[int, str]]  # With the author's name, which signing up or logging in changes.
    muted: bool


class ChatConsumer(SiteConsumer):
    shown: _Shown | None = None
    spectators: int | None = None

    async def connect(self) -> None:
        game_id = self.arguments["game_id"]
        game = await in_thread(Game.objects.filter(pk=game_id).only("mode").first)
        if game and game.policy.has_chat and game.policy.may_watch(self.user):
            await self.accept_into(ChatRoom, game_id)
        else:
            await self.close()


class ChatRoom(Room[ChatConsumer]):
    group = game_group("{}")
    topic = "chat"
    mark: _Mark | None = None
    was_cut_off = False  # A mark does not show the blocks, mutes and removals that it then missed.

    @classmethod
    async def catch_up(cls, rooms: list[Self]) -> None:
        """Refresh the chats that have changed, or whose game has ended, which opens spectators' lines."""
        marks = await in_thread(_marks, [room.key for room in rooms])
        audiences = await in_thread(Audience.objects.filter(game__in=list(marks)).totals)
        for room in rooms:
            if room.was_cut_off or room.mark != marks.get(room.key):
                room.refresh_soon()
            room.was_cut_off = layer_is_away.is_set()
            await room._show_audience(audiences.get(room.key, 0))

    async def _show_audience(self, count: int) -> None:
        behind: dict[str, list[ChatConsumer]] = defaultdict(list)
        for socket in self.sockets:
            if socket.spectators != count:
                socket.spectators = count
                behind[socket.language].append(socket)
        for language, alike in behind.items():
            await self.send(render_in(language, "games/chat/count.html", spectators=count), alike)

    async def refresh(self, sockets: list[ChatConsumer]) -> None:
        if not sockets or not (read := await in_thread(_read, self.key)):
            return
        self.mark, conversation = read
        await send_lines(self, conversation, sockets)


async def send_lines(room: Room[Any], conversation: Conversation, sockets: Sequence[ChatConsumer]) -> None:
    """Send each socket what has changed for its reader."""
    readers: dict[tuple[ChatFilter, str, _Shown | None], list[ChatConsumer]] = defaultdict(list)
    for socket in sockets:
        readers[conversation.filter_for(socket.user_id), socket.language, socket.shown].append(socket)
    for (chat_filter, language, before), alike in readers.items():
        lines = conversation.lines_for(chat_filter)
        shown = _Shown(frozenset(map(_signed, lines)), chat_filter.muted)
        if shown == before:  # Nothing is sent, so a player cannot tell that spectators are talking.
            continue
        fresh = [line for line in lines if not (before and _signed(line) in before.lines)]
        html = await in_thread(
            render_in, language, "games/chat/push.html", lines=lines, fresh=fresh, chat_filter=chat_filter
        )
        for socket in alike:
            socket.shown = shown
        await room.send(html, alike)


def _signed(line: ChatLine) -> tuple[int, str]:
    return line.pk, str(line.author)


def _marks(game_ids: list[str]) -> dict[str, _Mark]:
    last = ChatLine.objects.filter(game=OuterRef("pk")).values("game").annotate(last=Max("pk")).values("last")
    games = Game.objects.filter(pk__in=game_ids).values_list("pk", "status", Subquery(last))
    return {game_id: (status, last_line) for game_id, status, last_line in games}


def _read(game_id: str) -> tuple[_Mark | None, Conversation] | None:
    mark = _marks([game_id]).get(game_id)  # It is read first, so that any later change differs from it.
    game = read_snapshot(game_id)
    return (mark, Conversation(Venue.at_table(game))) if game else None
