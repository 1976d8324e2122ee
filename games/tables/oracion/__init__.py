from games.tables.oracion.layout import board, piles
from games.tables.oracion.log import chapter, log_line
from games.tables.oracion.luck import review
from games.tables.oracion.playback import scene
from games.tables.oracion.prompts import describe_move

__all__ = ["board", "chapter", "describe_move", "log_line", "piles", "review", "scene"]
