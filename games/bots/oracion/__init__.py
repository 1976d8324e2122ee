"""Oracion's `normal` player: it tries each move on a copy of the table, and takes the best prospects."""

from games.bots.oracion.choice import choose
from games.bots.oracion.playout import play_out

PLAYOUTS = 900

__all__ = ["PLAYOUTS", "choose", "play_out"]
