from functools import lru_cache
from typing import Any

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import get_language, gettext

from cards.models import CardVersion
from games.engine import RULES
from games.engine.card import Card
from games.engine.events import Event
from games.engine.protocol import SEAT_NAMES, SPECTATOR, Viewer
from games.engine.storage import load_events
from games.models import Game
from games.modes import Step
from games.play.pinned import Pinned, pinned
from games.play.snapshot import SeatSnapshot, Snapshot
from games.tables.errors import LogErrors
from games.tables.shortcuts import Shortcuts, shortcuts_for


@lru_cache(maxsize=1024)  # Reversing it would be a twentieth of each push.
def _table_url(game_id: str) -> str:
    return reverse("games:table", args=[game_id])


class Reader:
    """One viewer of one game, in the active language."""

    looks_back = False  # True in a replay.

    def __init__(self, game: Snapshot, seat: int | None, follows: int | None = None) -> None:
        self.game = game
        self.seat = seat  # The one that is called "you", and may act.
        self.viewer: Viewer = SPECTATOR if seat is None else (seat,)
        self.follows = (seat or 0) if follows is None else follows
        self.language = get_language()
        # The addresses of piles, log pages and actions begin with this one.
        self.url = _table_url(game.id)

    def pile_url(self, seat: int, name: str) -> str:
        return f"{self.url}piles/{seat}/{name}/"

    @cached_property
    def cards(self) -> Pinned:
        return pinned(self.game.cards)

    @cached_property
    def view(self) -> Any:
        return RULES[self.game.kind].view(self.cards.table(self.game.kind, self.game.position), self.viewer)

    @property
    def own_seat(self) -> SeatSnapshot | None:
        return None if self.seat is None else self.game.seats[self.seat]

    @cached_property
    def near(self) -> int:
        """The seat at the bottom of the screen: the viewer's while it is in, or else the one followed."""
        seats = range(len(self.game.seats))
        if len(seats) > 2 and self.game.position:
            with LogErrors("seats", self.game.id):
                wanted = (self.follows if self.seat is None else self.seat, self.follows, *seats)
                return next(seat for seat in wanted if seat in seats and not self.view.players[seat].place)
        return self.follows if self.seat is None and self.follows in seats else self.seat or 0

    @property
    def far(self) -> int:
        return self.facing(self.near)

    def facing(self, seat: int) -> int:
        """The seat that this one must beat."""
        return int(self.view.rivals[seat]) if len(self.game.seats) > 2 else (1, 0)[seat]

    @property
    def other_seats(self) -> list[SeatSnapshot]:
        return [seat for index, seat in enumerate(self.game.seats) if index != self.seat]

    @property
    def _against_computer(self) -> bool:
        return self.seat is not None and all(seat.computer for seat in self.other_seats)

    @property
    def waits_for_computer(self) -> bool:
        return any(self.game.seats[seat].computer for seat in self.game.to_move)

    @property
    def is_playing(self) -> bool:
        return self.game.status == Game.Status.PLAYING

    @property
    def is_to_move(self) -> bool:
        return self.seat in self.game.to_move

    @property
    def moves(self) -> tuple[str, ...]:
        """Returns the viewer's legal moves. The engine knows nothing of concessions, so the game decides."""
        return tuple(self.view.players[self.seat].moves) if self.is_to_move else ()

    @cached_property
    def shortcuts(self) -> Shortcuts:
        if self.seat is not None and self.is_playing:
            with LogErrors("shortcuts", self.game.id):
                return shortcuts_for(self.game, self.seat, self.moves, self._against_computer)
        return Shortcuts()

    @property
    def may_automate_moves(self) -> bool:
        """Whether forced moves may make themselves. A person would learn that there was no other (H3)."""
        return self._against_computer and not self.game.policy.has_script

    @property
    def lesson_step(self) -> Step | None:
        """What a guided game asks of this viewer now."""
        return self.game.policy.step(self.game.kind, self.game.move_count) if self.is_to_move else None

    @property
    def may_ask_for_hint(self) -> bool:
        return self.is_to_move and self._against_computer and self.game.policy.has_hints

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each seat's name, with its letter if another has the same."""
        names = [seat.name.in_language(self.language) for seat in self.game.seats]
        letters = SEAT_NAMES.upper()
        return tuple(
            f"{name} {letters[seat]}" if names.count(name) > 1 else name for seat, name in enumerate(names)
        )

    @property
    def seats_with_names(self) -> list[tuple[SeatSnapshot, str]]:
        return [(seat, seat.name.in_language(self.language)) for seat in self.game.seats]

    def name(self, seat: int) -> str:
        return self.names[seat]

    def address(self, seat: int) -> str:
        """The player's name, or "You"."""
        return self._you if seat == self.seat else self.names[seat]

    @cached_property
    def _you(self) -> str:
        return gettext("You")

    def version_of(self, card: Card | None) -> CardVersion | None:
        return self.cards.version(card.id) if card else None

    def card_name(self, card_id: str) -> str:
        return self.cards.version(card_id).spec.name.in_language(self.language)

    def events(self, stored: str) -> list[Event]:
        """Returns one move's events as this viewer sees them, or none if they cannot be read."""
        with LogErrors("events", self.game.id):
            return [event.seen_by(self.viewer) for event in load_events(stored)]
        return []
