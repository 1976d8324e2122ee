"""Heuristics for amber."""

from collections.abc import Sequence
from random import Random

from games.bots.sight import Sight
from games.engine.amber import Table

PLAYOUTS = 600


def choose(sight: Sight, random: Random) -> str:
    return _eager(sight.moves, random)


def playout_move(table: Table, seat: int, moves: Sequence[str], random: Random) -> str:
    return _eager(moves, random)


def _eager(moves: Sequence[str], random: Random) -> str:
    return random.choice([move for move in moves if move.startswith("play")] or moves)
