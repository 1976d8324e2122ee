"""Where a chat is: at a table, or on a tournament's page."""

from typing import Any, NamedTuple

from django.urls import reverse

from games.models import Block, ChatLine, Game
from games.play.snapshot import Snapshot

TABLE, TOURNAMENT = "game", "tournament"  # The fields by which lines, mutes and blocks name their venue.
_PAGES = {TABLE: "games:table", TOURNAMENT: "tournaments:page"}


class Venue(NamedTuple):
    kind: str
    id: str
    players: frozenset[int | None] = frozenset()  # Only a table keeps players and spectators apart.
    is_running: bool = False

    @classmethod
    def at_table(cls, game: Snapshot) -> "Venue":
        players = frozenset(seat.user_id for seat in game.seats if seat.user_id)
        return cls(TABLE, game.id, players, game.status in Game.UNFINISHED)

    @classmethod
    def of(cls, row: ChatLine | Block) -> "Venue":
        """Return enough of a row's venue to find it."""
        return cls(TOURNAMENT, row.tournament_id) if row.tournament_id else cls(TABLE, row.game_id or "")

    @property
    def fields(self) -> dict[str, Any]:
        """These select its rows, and go into new ones."""
        return {f"{self.kind}_id": self.id}

    @property
    def url(self) -> str:
        return reverse(_PAGES[self.kind], args=[self.id])

    @property
    def group(self) -> str:
        return f"{self.kind}.{self.id}"

    @property
    def is_table(self) -> bool:
        return self.kind == TABLE

    def is_spectator(self, user_id: int | None) -> bool:
        return self.is_table and user_id not in self.players

    def hears_spectators(self, user_id: int | None) -> bool:
        return not (self.is_running and user_id in self.players)
