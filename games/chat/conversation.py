"""The latest lines of one chat, and which of them each reader may see."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from games.chat.venues import Venue
from games.models import Block, ChatLine, Game, Mute

LINES_SHOWN = 50  # Of the players', and as many of the spectators', so that a crowd cannot bury theirs.


class ChatFilter(NamedTuple):
    """All that decides what a reader sees, so that readers who are alike share one rendering."""

    muted: bool
    hears_spectators: bool
    blocked: frozenset[int]
    author: int | None  # The reader, if any of the lines is theirs.


class Conversation:
    """Reads a chat in three queries, however many people are listening."""

    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        said = ChatLine.objects.filter(**venue.fields).standing().order_by("-pk").values("pk")
        latest = Q(pk__in=said.filter(by_spectator=False)[:LINES_SHOWN])
        latest |= Q(pk__in=said.filter(by_spectator=True)[:LINES_SHOWN])
        self._lines = list(ChatLine.objects.filter(latest).select_related("author").order_by("pk"))
        self.authors = {line.author_id for line in self._lines if line.author_id}
        self._muted = set(Mute.objects.filter(**venue.fields).values_list("user", flat=True))
        self._blocks: dict[int | None, set[int]] = defaultdict(set)
        for user_id, blocked in Block.objects.filter(blocked__in=self.authors).values_list("user", "blocked"):
            self._blocks[user_id].add(blocked)

    def filter_for(self, user_id: int | None) -> ChatFilter:
        return ChatFilter(
            muted=user_id in self._muted,
            hears_spectators=self.venue.hears_spectators(user_id),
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
    read = said.filter(Q(game__in=own_games) | Q(**Venue.of(block).fields))
    return list(
        read.exclude(by_spectator=True, game__in=own_games.unfinished()).order_by("-pk")[:LINES_SHOWN]
    )
