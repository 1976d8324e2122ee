from games.tables.amber.layout import board, piles
from games.tables.amber.life_chart import review
from games.tables.amber.log import chapter, log_line
from games.tables.amber.playback import scene
from games.tables.amber.prompts import describe_move

__all__ = ["board", "chapter", "describe_move", "log_line", "piles", "review", "scene"]
