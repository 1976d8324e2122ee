"""Oracion: Creatures duel with dice. The numbers in comments are those of the rules page."""

from games.engine.oracion.moves import apply, legal_moves
from games.engine.oracion.rounds import SEATS, leave, places, start
from games.engine.oracion.state import Table, copy, outcome, to_move
from games.engine.oracion.views import position, resample, view

__all__ = [
    "SEATS",
    "Table",
    "apply",
    "copy",
    "leave",
    "legal_moves",
    "outcome",
    "places",
    "position",
    "resample",
    "start",
    "to_move",
    "view",
]
