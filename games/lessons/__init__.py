"""The guided first games."""

from typing import NamedTuple


class Step(NamedTuple):
    seat: int
    move: str
    advice: str


def step_at(kind: str, move_count: int) -> Step | None:
    return None
