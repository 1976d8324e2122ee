"""From a new game to the deal."""

import re
from collections.abc import Sequence
from datetime import timedelta
from itertools import product
from typing import Any, NamedTuple

import msgspec
from django.utils.translation import gettext

from cards import decks
from cards.models import Deck
from games.models import Block, Game, Seat
from games.play.deadlines import hold_time_in_an_outage
from games.play.errors import ForbiddenError, OutOfDateError, PlayError
from games.play.formats import check_still_legal
from games.play.leaving import LONGEST_WAIT
from games.play.locking import LockedGame, lock_game
from games.play.snapshot import Snapshot
from games.play.turns import deal
from oracion_site.web.transactions import write_transaction

RANDOMNESS_WAIT = timedelta(seconds=5)


class Entrant(NamedTuple):
    """Who takes a seat. The fields are a Seat's."""

    deck: list[str]
    deck_names: dict[str, str]
    user_id: int | None = None
    computer: str = ""
    adds_randomness: bool = False
    source_deck: str = ""
    character_names: dict[str, str] = {}
    portrait: str = ""
    in_play: list[str] = []
    behind: int = 0

    @classmethod
    def bringing(cls, deck: Deck, **who: Any) -> "Entrant":
        cards = sorted(version.spec.id for version in decks.copies(deck))
        return cls(cards, msgspec.structs.asdict(deck.names), source_deck=deck.pk, **who)

    @classmethod
    def waiting_in(cls, row: object) -> "Entrant":
        """Return the entrant of a seat, a challenge or a tournament's entry, from the fields that it has."""
        return cls(**{name: getattr(row, name) for name in cls._fields if hasattr(row, name)})


@write_transaction()
def create_game(kind: str, entrants: Sequence[Entrant], *, players: int = 2, **terms: Any) -> Game:
    """With fewer entrants than `players` it waits for the others. `terms` are fields of the Game."""
    game = Game.objects.create(kind=kind, **terms)
    Seat.objects.bulk_create(
        Seat(game=game, index=index, **(entrants[index]._asdict() if index < len(entrants) else {}))
        for index in range(max(players, len(entrants)))
    )
    with lock_game(game.pk) as locked:
        locked.game.expires_at = locked.now + LONGEST_WAIT
        _deal_when_ready(locked)
    return locked.game


def join_game(game_id: str, entrant: Entrant) -> None:
    """Of two people who accept at once, the lock lets one in and the other is told so."""
    with lock_game(game_id) as locked:
        if entrant.user_id and any(seat.user_id == entrant.user_id for seat in locked.seats):
            return
        if locked.game.status == Game.Status.CANCELLED:
            raise OutOfDateError(gettext("This game was called off."))
        if locked.game.status != Game.Status.WAITING:
            raise OutOfDateError(gettext("Somebody else has taken this seat."))
        if locked.game.invitee_id not in (None, entrant.user_id):
            raise ForbiddenError(gettext("This challenge is for another player."))
        _take_free_seats(locked, [entrant])


def seat_computers(game_id: str, user_id: int | None, computers: Sequence[Entrant]) -> None:
    """Give the seats that are still free to as many of these, as the host of a table for three or four."""
    with lock_game(game_id) as locked:
        if locked.seat_of(user_id).index or len(locked.seats) == 2:
            raise ForbiddenError(gettext("Only the host of a table for three or four can do that."))
        if locked.game.status == Game.Status.WAITING:
            _take_free_seats(locked, computers)


def _take_free_seats(locked: LockedGame, entrants: Sequence[Entrant]) -> None:
    seated = [seat for seat in locked.seats if seat.deck]
    check_still_here(seated)
    for seat, entrant in product(seated, entrants):
        check_pairing(seat.user_id, entrant.user_id)
    check_still_legal(locked.game, [seat.deck for seat in seated])
    for free, entrant in zip([seat for seat in locked.seats if not seat.deck], entrants, strict=False):
        for field, value in entrant._asdict().items():
            setattr(free, field, value)
    _deal_when_ready(locked)


def check_still_here(seats: Sequence[Seat]) -> None:
    """Someone who is banned or deleted would never move."""
    if not all(seat.computer or (seat.user and seat.user.is_active) for seat in seats):
        raise PlayError(gettext("Your opponent has left the site."))


def check_pairing(*user_ids: int | None) -> None:
    """H16. All get the same words, which do not say who blocked whom."""
    if Block.objects.keep_apart(*user_ids):
        raise ForbiddenError(gettext("You cannot play against this player."))


def add_randomness(game_id: str, user_id: int | None, randomness: str) -> Snapshot:
    """Only a seat's first counts, and only before the deal."""
    if not re.fullmatch("[0-9a-f]{1,64}", randomness):
        raise PlayError(gettext("Randomness is up to 64 hexadecimal digits."))
    with lock_game(game_id) as locked:
        seat = locked.seat_of(user_id)
        if locked.game.status in (Game.Status.WAITING, Game.Status.DEALING) and not seat.randomness:
            seat.randomness = randomness
            _deal_when_ready(locked)
    return locked.snapshot


def _deal_when_ready(locked: LockedGame) -> None:
    game = locked.game
    if not all(seat.deck for seat in locked.seats):
        return
    hold_time_in_an_outage(locked)
    if not any(seat.owes_randomness for seat in locked.seats):
        deal(locked)
    elif game.status == Game.Status.WAITING:
        game.status, game.expires_at = Game.Status.DEALING, locked.now + RANDOMNESS_WAIT
