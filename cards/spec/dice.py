"""A Creature's attack (O2), written as in `2d20+1d6`, `1d10+3` or `1d6>2`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

SIDES = (20, 10, 6)
MOST_ROLLS = 20  # Of one open die, so that odds stay exact.
LARGEST_CONSTANT = 40
_MOST_DICE_READ = 1000  # Only a scenario comes near this: a catalogue's limit is far lower.
_DICE = re.compile(r"([0-9]{0,4})[dk]([0-9]{1,4})(?:>([0-9]{1,4}))?")  # Czech writes 2k6.
_CONSTANT = re.compile(r"-?[0-9]{1,4}")


class DiceError(ValueError):
    pass


class Attack(NamedTuple):
    """Dice and a constant. An open die is rolled again for as long as it shows more than its stop."""

    dice: tuple[int, ...] = ()  # The number of sides of each, largest first.
    stops: tuple[int, ...] = ()  # One for each die, and 0 for a plain one. Empty if all are plain.
    constant: int = 0

    @classmethod
    def of(cls, dice: Iterable[tuple[int, int]], constant: int = 0) -> "Attack":
        """Take each die as its sides and its stop. Within a size, those that roll on longest lead."""
        ordered = sorted(dice, key=lambda die: (-die[0], die[1] or die[0]))
        stops = tuple(stop for _, stop in ordered)
        return cls(tuple(sides for sides, _ in ordered), stops if any(stops) else (), constant)

    @property
    def each(self) -> list[tuple[int, int]]:
        """Return each die as its sides and its stop."""
        return list(zip(self.dice, self.stops or (0,) * len(self.dice), strict=True))

    @property
    def mean(self) -> float:
        return self.constant + sum((sides + 1) / 2 * _mean_rolls(sides, stop) for sides, stop in self.each)


@lru_cache(maxsize=1024)
def parse_attack(text: str) -> Attack:
    dice: list[tuple[int, int]] = []
    constant = 0
    for term in re.split(r"\+|(?<=[0-9])(?=-)", "".join(text.lower().replace("−", "-").split())):
        if _CONSTANT.fullmatch(term):
            constant += int(term)
        elif match := _DICE.fullmatch(term):
            dice += _dice_of(match, room=_MOST_DICE_READ - len(dice))
        else:
            raise DiceError(f"Write dice as in 2d20+1d6, 1d10+3 or 1d6>2, not “{text[:40]}”.")
    if abs(constant) > LARGEST_CONSTANT:
        raise DiceError(f"A constant adds or takes away at most {LARGEST_CONSTANT}.")
    if not dice and constant < 1:
        raise DiceError("An attack with no dice is at least 1.")
    return Attack.of(dice, constant)


def format_attack(attack: Attack) -> str:
    terms = [
        f"{count}d{sides}>{stop}" if stop else f"{count}d{sides}"
        for (sides, stop), count in Counter(attack.each).items()
    ]
    return ("+".join(terms) + (f"{attack.constant:+}" if attack.constant else "")).removeprefix("+")


def parse_dice(text: str) -> tuple[int, ...]:
    """Return the number of sides of each die, largest first."""
    return parse_attack(text).dice


def format_dice(dice: Iterable[int]) -> str:
    return format_attack(Attack.of((sides, 0) for sides in dice))


def _dice_of(term: re.Match[str], room: int) -> list[tuple[int, int]]:
    count, sides, stop = int(term[1] or 1), int(term[2]), int(term[3] or 0)
    if sides not in SIDES:
        raise DiceError(f"There is no d{sides}: the dice are d6, d10 and d20.")
    if not 0 < count <= room:
        raise DiceError(f"“{term[0]}” is not a number of dice that can be rolled.")
    if term[3] and not 0 < stop < sides:
        raise DiceError(f"After “>” comes the highest face that stops the d{sides}, from 1 to {sides - 1}.")
    return [(sides, stop)] * count


def _mean_rolls(sides: int, stop: int) -> float:
    return sum((1 - stop / sides) ** roll for roll in range(MOST_ROLLS)) if stop else 1
