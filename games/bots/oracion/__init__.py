"""Oracion's `normal` player: it tries each move on a copy of the table, and takes the best prospects."""

from games.bots.oracion.choice import choose, playout_move

PLAYOUTS = 1400

__all__ = ["PLAYOUTS", "choose", "playout_move"]
