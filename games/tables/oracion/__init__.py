from games.tables.oracion.layout import board, piles
from games.tables.oracion.log import chapter, log_line
from games.tables.oracion.luck import review
from games.tables.oracion.offers import describe_move
from games.tables.oracion.playback import scene

__all__ = ["board", "chapter", "describe_move", "log_line", "piles", "review", "scene"]
