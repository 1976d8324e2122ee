"""The guided first games: a script of moves, played on the real table by the real rules."""

from games.lessons import amber, oracion
from games.lessons.script import Lesson

LESSONS: dict[str, Lesson] = {"oracion": oracion.LESSON, "amber": amber.LESSON}
