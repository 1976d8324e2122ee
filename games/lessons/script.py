from collections.abc import Sequence
from typing import NamedTuple

from games.engine.card import Card
from games.modes import Step

PUPIL, COMPUTER = 0, 1


class Lesson(NamedTuple):
    decks: Sequence[Sequence[str]]  # For each seat, top card first.
    steps: Sequence[Step]


class StackedChance:
    """Chance for one step. Where a lesson has changed under a running game, dice show their middle face."""

    def __init__(self, lesson: Lesson, step: Step | None) -> None:
        self._decks = lesson.decks
        self.rolls = [list(faces) for faces in step.rolls] if step else [[], []]

    def shuffle(self, seat: int, deck: list[Card]) -> None:
        """The lesson's cards are all different, so each has one place."""
        order = {card_id: place for place, card_id in enumerate(self._decks[seat])}
        deck.sort(key=lambda card: order.get(card.id, 0))

    def toss(self, seats: int = 2) -> int:
        return PUPIL

    def roll(self, seat: int, sides: int) -> int:
        return min(self.rolls[seat].pop(0), sides) if self.rolls[seat] else sides // 2
