"""The interface of each game's table."""

from collections.abc import Sequence
from typing import Any, Protocol

from games.engine.card import Card
from games.engine.events import Event
from games.play.history import StoredMove
from games.tables import amber, oracion
from games.tables.reader import Reader
from games.tables.scene import Beat


class Presenter(Protocol):
    def board(self, reader: Reader) -> dict[str, Any]:
        """The context of templates/games/<game>/board.jinja."""

    def piles(self, reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
        """The piles that open, by the name in their address: a title, and the cards."""

    def log_line(self, reader: Reader, event: Event) -> str:
        """The event's line as HTML, or nothing if it needs none."""

    def chapter(self, event: Event) -> str:
        """The title of the round or phase that this event begins, if it does."""

    def review(self, reader: Reader, moves: Sequence[StoredMove]) -> dict[str, Any]:
        """The context of templates/games/<game>/review.html, from all the moves of a finished game."""

    def scene(self, reader: Reader, events: Sequence[Event]) -> list[Beat]: ...

    def describe_move(self, reader: Reader, move: str) -> str: ...


PRESENTERS: dict[str, Presenter] = {"oracion": oracion, "amber": amber}
