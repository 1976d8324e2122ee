"""Players who concede or run out of time. With more than two seats, the rest play on (O28)."""

import logging
from collections.abc import Collection
from datetime import timedelta

from django.utils.translation import gettext

from games.engine import RULES_FOR_MORE
from games.engine.protocol import SEAT_NAMES, Outcome
from games.models import Game, Seat
from games.play.endings import cancel, finish
from games.play.errors import OutOfDateError
from games.play.locking import LockedGame, lock_game
from games.play.pinned import position_of
from games.play.snapshot import Snapshot
from games.play.turns import record

LONGEST_WAIT = timedelta(days=7)  # For the other players.

logger = logging.getLogger(__name__)


def concede(game_id: str, user_id: int | None) -> Snapshot:
    """Before the deal this only calls the game off, or frees the seat."""
    with lock_game(game_id) as locked:
        seat = locked.seat_of(user_id)
        if locked.game.status != Game.Status.PLAYING:
            _stand_up(locked, seat)
        elif not seat.place:
            put_out(locked, [seat.index], "conceded")
    return locked.snapshot


def call_off(game_id: str, user_id: int | None) -> Snapshot:
    """Leave a game that has not been dealt. It never concedes one that has begun meanwhile (H21)."""
    with lock_game(game_id) as locked:
        seat = locked.seat_of(user_id)
        if locked.game.status in (Game.Status.PLAYING, Game.Status.OVER):
            raise OutOfDateError(gettext("The game has already begun, so it was not called off."))
        _stand_up(locked, seat)
    return locked.snapshot


def put_out(locked: LockedGame, leavers: Collection[int], reason: str) -> None:
    """If fewer than two are left, or the engine fails, the game ends without the engine (H6)."""
    staying = sum(not seat.place for seat in locked.seats) - len(leavers)
    if staying < 2 or not _play_on_without(locked, leavers, reason):
        places = [seat.place or (staying + 1 if seat.index in leavers else 1) for seat in locked.seats]
        finish(locked, Outcome.of_places(places, reason))


def _play_on_without(locked: LockedGame, leavers: Collection[int], reason: str) -> bool:
    game = locked.game
    chance = game.policy.chance(game, locked.seats, None)
    try:
        table = position_of(game)
        events = RULES_FOR_MORE[game.kind].leave(table, leavers, reason, chance)
    except Exception:
        logger.exception("Game %s cannot go on without a player, and so ends", game.pk)
        return False
    record(locked, None, " ".join(["leave", *(SEAT_NAMES[seat] for seat in leavers)]), table, events, chance)
    return True


def _stand_up(locked: LockedGame, seat: Seat) -> None:
    """Until the deal, a table for three or four does without anybody but its host."""
    if locked.game.status in Game.UNFINISHED and seat.index and len(locked.seats) > 2:
        locked.game.status, locked.game.expires_at = Game.Status.WAITING, locked.now + LONGEST_WAIT
        seat.user, seat.deck, seat.deck_names = None, [], {}
        seat.source_deck, seat.randomness, seat.adds_randomness = "", "", False
    elif locked.game.status in Game.UNFINISHED:
        cancel(locked)
