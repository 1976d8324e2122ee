from games.tables.amber.layout import board, piles
from games.tables.amber.log import log_line
from games.tables.amber.offers import describe_move
from games.tables.amber.playback import scene

__all__ = ["board", "describe_move", "log_line", "piles", "scene"]
