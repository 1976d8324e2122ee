"""Where shuffles, tosses and rolls come from. Live games use `fair.FairChance`."""

from random import Random
from typing import Protocol

from games.engine.card import Card


class Chance(Protocol):
    def shuffle(self, seat: int, deck: list[Card]) -> None:
        """In place. The top card is the first."""

    def toss(self, seats: int = 2) -> int:
        """The seat that wins."""

    def roll(self, seat: int, sides: int) -> int: ...


class FastChance:
    """For simulation and search."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def shuffle(self, seat: int, deck: list[Card]) -> None:
        random = self._random
        deck.sort(key=lambda _: random())  # Twice as quick as Random.shuffle.

    def toss(self, seats: int = 2) -> int:
        return int(self._random() * seats)

    def roll(self, seat: int, sides: int) -> int:
        return int(self._random() * sides) + 1


class MiddlingChance:
    """For looking ahead, where nothing may be drawn: a die shows its middle face, rounded down."""

    def shuffle(self, seat: int, deck: list[Card]) -> None:
        """The deck stays as it is."""

    def toss(self, seats: int = 2) -> int:
        return 0

    def roll(self, seat: int, sides: int) -> int:
        return (sides + 1) // 2
