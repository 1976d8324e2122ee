"""A tournament's live page and its chat. A page is sent only those of its parts that have changed."""

from collections import defaultdict
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from games.chat.consumers import ChatConsumer, send_lines
from games.chat.conversation import Conversation
from games.chat.venues import TOURNAMENT, Venue
from games.live.consumers import SiteConsumer
from games.live.rooms import Room
from games.live.tasks import in_thread
from games.tournaments.board import Board, running_scores
from games.tournaments.locking import tournament_group
from games.tournaments.models import Tournament

Parts = dict[str, Any]  # The value that each template in tournaments/parts/ shows, by its name.

_SHUT_OUT = 4001  # At this code the page reloads, and so says why.


def _may_see(tournament_id: str, user_id: int | None) -> bool:
    tournament = Tournament.objects.filter(pk=tournament_id).first()
    return bool(tournament and tournament.is_visible_to(user_id))


async def _enter_if_visible(socket: SiteConsumer, room: type[Room[Any]]) -> None:
    if await in_thread(_may_see, socket.arguments["tournament_id"], socket.user_id):
        await socket.accept_into(room, socket.arguments["tournament_id"])
    else:
        await socket.close()


async def _admitted(tournament_id: str, sockets: list[Any]) -> tuple[Tournament | None, list[Any]]:
    """Close the sockets of those who have left the club, or all if the tournament is gone."""
    tournament = await in_thread(Tournament.objects.filter(pk=tournament_id).first)
    audience = await in_thread(tournament.audience) if tournament else frozenset()
    staying = []
    for socket in sockets:
        if audience is None or socket.user_id in audience:
            staying.append(socket)
        else:
            await socket.close(_SHUT_OUT)
    return tournament, staying


class PageConsumer(SiteConsumer):
    shown: Parts = {}

    async def connect(self) -> None:
        await _enter_if_visible(self, PageRoom)


class PageRoom(Room[PageConsumer]):
    """It refreshes at every catch-up, since neither moves nor new names are announced to it."""

    group = tournament_group("{}")
    pause_seconds = 0.5

    async def refresh(self, sockets: list[PageConsumer]) -> None:
        tournament, sockets = await _admitted(self.key, sockets)
        if tournament:
            for pieces, alike in (await in_thread(_news, tournament, sockets)).items():
                await self.send("".join(pieces), alike)


def _news(tournament: Tournament, sockets: list[PageConsumer]) -> dict[tuple[str, ...], list[PageConsumer]]:
    """Group the sockets by what they lack. Each gets one message, since a second could overflow it."""
    scores = tuple(running_scores(tournament).items())
    boards = {}
    for language in {socket.language for socket in sockets}:  # First, since an outage may stop any query.
        with translation.override(language):
            boards[language] = Board(tournament)
    news = defaultdict(list)
    for language, board in boards.items():
        with translation.override(language):
            shared: Parts = {
                "status": board.status,
                "standings": (tournament.status, bool(tournament.round), board.rows),
                "pairings": (board.round, board.bracket or board.tables),
                "scores": scores,
            }
            rendered: dict[tuple[str, Any], str] = {}
            for socket in (socket for socket in sockets if socket.language == language):
                parts: Parts = {"own": board.own(socket.user_id), **shared}
                pieces = []
                for name in (name for name in parts if parts[name] != socket.shown.get(name)):
                    if (key := (name, parts["own"] if name == "own" else None)) not in rendered:
                        context = {"tournament": tournament, "board": board, name: parts[name]}
                        rendered[key] = render_to_string(f"tournaments/parts/{name}.html", context)
                    pieces.append(rendered[key])
                socket.shown = parts
                if pieces:
                    news[tuple(pieces)].append(socket)
    return news


class TournamentChatConsumer(ChatConsumer):
    async def connect(self) -> None:
        await _enter_if_visible(self, TournamentChatRoom)


class TournamentChatRoom(Room[ChatConsumer]):
    group = tournament_group("{}")
    topic = "chat"

    async def refresh(self, sockets: list[ChatConsumer]) -> None:
        _, sockets = await _admitted(self.key, sockets)
        await send_lines(self, await in_thread(Conversation, Venue(TOURNAMENT, self.key)), sockets)
