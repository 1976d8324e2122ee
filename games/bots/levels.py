"""The computer's levels."""

from collections.abc import Callable
from random import Random

from games.bots import amber, oracion
from games.bots.search import never, search
from games.bots.sight import Sight, Strategy

LEVELS = ("random", "easy", "normal", "hard")
STRATEGIES: dict[str, Strategy] = {"oracion": oracion, "amber": amber}

_EASY_SLIPS = 0.5  # How often `easy` moves without thinking.


def choose_move(
    level: str, sight: Sight, random: Random, effort: float = 1.0, time_is_up: Callable[[], bool] = never
) -> str:
    """Returns the level's move. `effort` scales the playouts of `hard`, and `time_is_up` cuts them short."""
    if len(sight.moves) == 1:
        return sight.moves[0]
    if level == "random" or (level == "easy" and random.random() < _EASY_SLIPS):
        return random.choice(sight.moves)
    strategy = STRATEGIES[sight.game]
    if level == "hard":
        # More seats make a playout longer, and each move dearer.
        effort *= (2 / len(sight.view.players)) ** 2
        return search(sight, strategy, round(strategy.PLAYOUTS * effort), random, time_is_up)
    return strategy.choose(sight, random)
