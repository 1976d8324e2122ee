"""How hard each opponent on a road is. docs/figures.md has how often each difficulty is cleared."""

from typing import NamedTuple

STAGES = 8
DIFFICULTIES = range(1, 6)
DAILY_DIFFICULTY = 2
MOST_IN_PLAY = 3


class Strength(NamedTuple):
    level: str
    behind: int = 0  # Deaths that it starts with, or life that it lacks.
    in_play: int = 0  # How many of its cards start in play.


# From the weakest opponent to the strongest. The games differ only in how far behind the weak ones start.
_STRONG = (
    Strength("normal"),
    Strength("normal", in_play=1),
    Strength("normal", in_play=2),
    Strength("normal", in_play=3),
    Strength("hard", in_play=2),
)
_LADDERS = {
    "oracion": (Strength("easy", 2), Strength("easy", 1), Strength("easy"), Strength("normal", 1), *_STRONG),
    "amber": (Strength("easy", 8), Strength("easy", 4), Strength("easy"), Strength("normal", 6), *_STRONG),
}

# For each difficulty, the rung of each stage's opponent. One on a detour is a rung higher.
_RUNGS = {
    "oracion": ("00111223", "01223334", "12334445", "33444556", "44555668"),
    "amber": ("01122334", "11223344", "22334455", "33444456", "44555668"),
}


def strength(game: str, difficulty: int, stage: int, *, detour: bool = False) -> Strength:
    """Return the strength at a stage, from 0. The boss, and whoever waits on a detour, has a card in play."""
    found = _LADDERS[game][int(_RUNGS[game][difficulty - 1][stage]) + detour]
    return found._replace(in_play=max(found.in_play, 1)) if detour or stage == STAGES - 1 else found
