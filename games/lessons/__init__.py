"""The guided first games: a script of moves, played on the real table by the real rules."""

from games.lessons import amber, oracion
from games.lessons.script import Lesson, StackedChance, Step

LESSONS: dict[str, Lesson] = {"oracion": oracion.LESSON, "amber": amber.LESSON}


def step_at(kind: str, move_count: int) -> Step | None:
    steps = LESSONS[kind].steps
    return steps[move_count] if move_count < len(steps) else None


__all__ = ["LESSONS", "StackedChance", "Step", "step_at"]
