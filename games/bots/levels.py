"""The computer's levels."""

from random import Random

from games.bots import amber, oracion
from games.bots.search import search
from games.bots.sight import Sight, Strategy

LEVELS = ("random", "easy", "normal", "hard")
STRATEGIES: dict[str, Strategy] = {"oracion": oracion, "amber": amber}

_EASY_SLIPS = 0.5  # How often `easy` moves without thinking.


def choose_move(level: str, sight: Sight, random: Random, effort: float = 1.0) -> str:
    """`effort` scales the budget of `hard`, so that a busy server can think less."""
    if len(sight.moves) == 1:
        return sight.moves[0]
    if level == "random" or (level == "easy" and random.random() < _EASY_SLIPS):
        return random.choice(sight.moves)
    strategy = STRATEGIES[sight.game]
    if level == "hard":
        return search(sight, strategy, round(strategy.PLAYOUTS * effort), random)
    return strategy.choose(sight, random)
