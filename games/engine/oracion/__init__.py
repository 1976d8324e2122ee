"""Oracion: Creatures duel with dice. The numbers in comments are those of the rules page."""

from games.engine.oracion.moves import apply, legal_moves
from games.engine.oracion.rounds import start
from games.engine.oracion.state import Table, copy, outcome, to_move
from games.engine.oracion.views import position, resample, view

__all__ = [
    "Table",
    "apply",
    "copy",
    "legal_moves",
    "outcome",
    "position",
    "resample",
    "start",
    "to_move",
    "view",
]
