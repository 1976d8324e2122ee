"""Holds a guided game to its lesson."""

from typing import Any

from games.engine import RULES
from games.lessons import Step, step_at
from games.models import Game


def step_due(game: Game, table: Any) -> Step | None:
    """None also if an upgrade has changed the lesson under this game, which then goes on unguided."""
    step = step_at(game.kind, game.move_count) if game.guided else None
    return step if step and step.move in RULES[game.kind].legal_moves(table, step.seat) else None
