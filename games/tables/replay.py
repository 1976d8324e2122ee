"""A game as it stood after one of its moves, read from what was stored then."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext
from msgspec.structs import replace

from games.engine.protocol import ALL_SEEING, SEAT_NAMES, SPECTATOR, Viewer
from games.models import Game, Seat
from games.play.history import finished_moves, moves_of
from games.play.snapshot import Snapshot
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.slots import Slot

EVERYTHING, PUBLIC = "all", "public"
VIEWERS: dict[str, Viewer] = {EVERYTHING: ALL_SEEING, PUBLIC: SPECTATOR}
VIEWERS |= {name: (seat,) for seat, name in enumerate(SEAT_NAMES)}

_MOVES_IN_THE_LOG = 40
_BEYOND_ANY_GAME = 999_999  # It leads to the latest move, even if the game has ended meanwhile.


class Link(NamedTuple):
    url: str
    text: str
    description: str = ""
    current: bool = False


def views_open_to(game: Snapshot, seat: int | None) -> list[str]:
    """Returns the allowed views, the default first. H1: secrets are shown only after the end."""
    if game.shows_secrets():
        return [EVERYTHING, *SEAT_NAMES[: len(game.seats)], PUBLIC]
    return [PUBLIC] if seat is None else [SEAT_NAMES[seat], PUBLIC]


class Replay(Reader):
    """A viewer of a past position. Nobody is "you" in it, and nobody may act."""

    looks_back = True

    def __init__(self, game: Snapshot, seat: int | None, at: int, view_name: str) -> None:
        if view_name not in views_open_to(game, seat):
            raise PermissionError(view_name)
        self.is_over = game.status == Game.Status.OVER
        self._history = (
            finished_moves(game.id, game.finished_at)
            if self.is_over
            else moves_of(game.id, last=game.move_count)
        )
        self._views = views_open_to(game, seat)
        self._address = reverse("games:replay", args=[game.id])
        self.at, self.last, self.view_name = min(at, game.move_count), game.move_count, view_name
        super().__init__(self._as_it_stood(game), None)
        self.viewer = VIEWERS[view_name]
        self.follows = SEAT_NAMES.index(view_name) if view_name in SEAT_NAMES else seat or 0

    def pile_url(self, seat: int, name: str) -> str:
        return self._url_at(self.at, f"piles/{seat}/{name}/")

    def latest_moves(self) -> list[tuple[int, str]]:
        numbers = range(max(self.at + 1 - _MOVES_IN_THE_LOG, 0), self.at + 1)
        return [(number, self._history[number].events) for number in numbers]

    def render_controls(self) -> dict[str, str]:
        chapters = self._chapters()
        starts = [number for number, *_ in chapters]
        begun = sum(start <= self.at for start in starts)
        targets = {
            "first": 0,
            "chapter_back": max((start for start in starts if start < self.at), default=0),
            "back": max(self.at - 1, 0),
            "forward": self.at + 1,  # Beyond the last, since a live game may have gone on.
            "chapter_forward": min((start for start in starts if start > self.at), default=self.last),
            "last": self.last if self.is_over else _BEYOND_ANY_GAME,
        }
        steps = {name: self._url_at(number) for name, number in targets.items()}
        chapter, here = chapters[begun - 1][2] if begun else "", self._url_at(self.at)
        jumps = [
            Link(self._url_at(number), str(count), title, current=index == begun)
            for index, (number, count, title) in enumerate(chapters, 1)
        ]
        views = [
            Link(self._url_at(self.at, view=name), self._view_label(name), current=name == self.view_name)
            for name in self._views
        ]
        return {
            "steps": render("table/replay_steps", reader=self, steps=steps, here=here, chapter=chapter),
            "jumps": render("table/replay_jumps", chapters=jumps, views=views),
        }

    def _as_it_stood(self, game: Snapshot) -> Snapshot:
        then = replace(
            game,
            seats=tuple(replace(seat, time_left=None, deadline=None) for seat in game.seats),
            move_count=self.at,
            position=self._history[self.at].position,
            recent=tuple(events for _, events in self.latest_moves()),
        )
        if self.at == self.last:
            return then
        mover = next((move.seat for move in self._history[self.at + 1 :] if move.seat is not None), 0)
        return replace(then, status=Game.Status.PLAYING.value, outcome=None, to_move=(mover,))

    def _chapters(self) -> list[tuple[int, int, str]]:
        """Each round or phase: the move that began it, its number and its title."""
        title_of = PRESENTERS[self.game.kind].chapter
        return [
            (move.number, event.amount, title)
            for move in self._history
            for event in self.events(move.events)
            if (title := title_of(event))
        ]

    def _url_at(self, at: int, part: str = "", view: str = "") -> str:
        return f"{self._address}{part}?at={at}&view={view or self.view_name}"

    def _view_label(self, name: str) -> str:
        if name in SEAT_NAMES:
            return self.name(SEAT_NAMES.index(name))
        return gettext("Everything") if name == EVERYTHING else gettext("A spectator")


def deck_lists(reader: Reader, seats: Sequence[Seat]) -> list[dict[str, Any]]:
    """Returns each seat's deck, with the cards as they were when the game was dealt."""
    return [
        {
            "player": reader.name(seat.index),
            "name": seat.deck_name,
            "size": len(seat.deck),
            "cards": _listed(reader, seat),
        }
        for seat in seats
    ]


def _listed(reader: Reader, seat: Seat) -> list[Slot]:
    counts = Counter(reader.cards.cards[card_id] for card_id in seat.deck)
    return [
        Slot(reader.version_of(card), f"list-{seat.index}-{card.id}", copies=counts[card])
        for card in sorted(counts, key=lambda card: (card.kind, card.cost, reader.card_name(card.id)))
    ]
