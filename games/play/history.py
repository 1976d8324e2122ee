"""A game's stored moves: rows while it runs, and one compressed document once it has ended.

Replays, reviews and game files read these and apply no rules, so they outlive changes to cards and rules.
"""

import zlib
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import msgspec

from games.models import Archive, Game, Move


class StoredMove(NamedTuple):
    """The fields of a Move, in the order in which an Archive lists them."""

    number: int
    seat: int | None
    move: str
    events: str
    position: str
    draws: str
    made_at: datetime


def moves_of(game_id: str, first: int = 0, last: int = 2**31 - 1) -> list[StoredMove]:
    """Rows are read before the archive, so that a game which ends meanwhile is found in one of them."""
    rows = Move.objects.filter(game=game_id, number__range=(first, last)).values_list(*StoredMove._fields)
    if rows:
        return [StoredMove(*row) for row in rows]
    return [move for move in _archived_moves(game_id) if first <= move.number <= last]


@lru_cache(maxsize=8)  # Each step of a replay needs them. The time tells apart an ending that was undone.
def finished_moves(game_id: str, finished_at: datetime | None) -> list[StoredMove]:
    return _archived_moves(game_id)


def archive(game: Game) -> None:
    """Replace the rows of a game that has ended. One position is much like the next, so they pack well."""
    if moves := moves_of(game.pk):
        Archive.objects.create(game=game, moves=zlib.compress(msgspec.json.encode(moves)))
        game.moves.all().delete()
    game.position, game.recent = "", []


def _archived_moves(game_id: str) -> list[StoredMove]:
    packed = Archive.objects.filter(game=game_id).values_list("moves", flat=True)
    return _unpack(bytes(packed[0])) if packed else []


@lru_cache(maxsize=8)  # A page reads a game's moves for its table, and again for its log or its review.
def _unpack(packed: bytes) -> list[StoredMove]:
    return msgspec.json.decode(zlib.decompress(packed), type=list[StoredMove])
