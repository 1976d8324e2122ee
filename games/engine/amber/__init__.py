"""Amber Card: Allies fight across three places. The numbers in comments are those of the rules page."""

from games.engine.amber.moves import apply, legal_moves
from games.engine.amber.state import Table, copy, outcome, to_move
from games.engine.amber.turns import start
from games.engine.amber.views import position, resample, view

SEATS = range(2, 3)

__all__ = [
    "SEATS",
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
