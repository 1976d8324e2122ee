from collections.abc import Sequence

from games.lessons import LESSONS
from games.lessons.script import StackedChance
from games.models import Game, Seat
from games.modes import Policy, Step


class LessonPolicy(Policy):
    """A guided game follows its lesson, with stacked decks and loaded dice."""

    has_script = True
    counts = has_chat = has_hints = has_rematch = has_fair_dice = False

    def step(self, kind: str, move_count: int) -> Step | None:
        steps = LESSONS[kind].steps
        return steps[move_count] if move_count < len(steps) else None

    def chance(self, game: Game, seats: Sequence[Seat], step: Step | None) -> StackedChance:
        return StackedChance(LESSONS[game.kind], step)
