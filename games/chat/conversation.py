"""The latest lines at one table, and which of them each reader may see."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from games.models import Block, ChatLine, Game, Mute
from games.play.snapshot import Snapshot

LINES_SHOWN = 50  # Of the players', and as many of the spectators', so that a crowd cannot bury theirs.


class ChatFilter(NamedTuple):
    """All that decides what a reader sees, so that readers who are alike share one rendering."""

    muted: bool
    hears_spectators: bool
    blocked: frozenset[int]
    author: int | None  # The reader, if any of the lines is theirs.


class Conversation:
    """Reads a table's chat in three queries, however many people are listening."""

    def __init__(self, game: Snapshot) -> None:
        self.game = game
        said = ChatLine.objects.filter(game=game.id).standing().order_by("-pk").values("pk")
        latest = Q(pk__in=said.filter(by_spectator=False)[:LINES_SHOWN])
        latest |= Q(pk__in=said.filter(by_spectator=True)[:LINES_SHOWN])
        self._lines = list(ChatLine.objects.filter(latest).select_related("author").order_by("pk"))
        self.authors = {line.author_id for line in self._lines if line.author_id}
        self._muted = set(Mute.objects.filter(game=game.id).values_list("user", flat=True))
        self._blocks: dict[int | None, set[int]] = defaultdict(set)
        for user_id, blocked in Block.objects.filter(blocked__in=self.authors).values_list("user", "blocked"):
            self._blocks[user_id].add(blocked)

    def filter_for(self, user_id: int | None) -> ChatFilter:
        return ChatFilter(
            muted=user_id in self._muted,
            hears_spectators=hears_spectators(self.game, user_id),
            blocked=frozenset(self._blocks.get(user_id, ())),
            author=user_id if user_id in self.authors else None,
        )

    def lines_for(self, chat_filter: ChatFilter) -> list[ChatLine]:
        if chat_filter.muted:
            return []
        unblocked = (line for line in self._lines if line.author_id not in chat_filter.blocked)  # H16
        return [line for line in unblocked if chat_filter.hears_spectators or not line.by_spectator]


def lines_before(block: Block) -> list[ChatLine]:
    """Return the blocked person's latest lines that the blocker could read until the block, newest first."""
    own_games = Game.objects.of(block.user_id)
    said = ChatLine.objects.standing().filter(author=block.blocked_id, said_at__lte=block.created_at)
    read = said.filter(Q(game__in=own_games) | Q(game__in=[block.game_id]))
    return list(
        read.exclude(by_spectator=True, game__in=own_games.unfinished()).order_by("-pk")[:LINES_SHOWN]
    )


def hears_spectators(game: Snapshot, user_id: int | None) -> bool:
    return game.status not in Game.UNFINISHED or game.seat_of(user_id) is None
