"""Sets of dice (O2), written as in `2d20+1d6`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

SIDES = (20, 10, 6)
_MOST_DICE_READ = 1000  # Only a scenario comes near this: a catalogue's limit is far lower.
_TERM = re.compile(r"([0-9]{0,4})[dk]([0-9]{1,4})")  # Czech writes 2k6.


class DiceError(ValueError):
    pass


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> tuple[int, ...]:
    """Return the number of sides of each die, largest first."""
    dice: list[int] = []
    for term in "".join(text.lower().split()).split("+"):
        match = _TERM.fullmatch(term)
        if not match:
            raise DiceError(f"Write dice as in 2d20+1d6, not “{text[:40]}”.")
        count, sides = int(match[1] or 1), int(match[2])
        if sides not in SIDES:
            raise DiceError(f"There is no d{sides}: the dice are d6, d10 and d20.")
        if not 0 < count <= _MOST_DICE_READ - len(dice):
            raise DiceError(f"“{term}” is not a number of dice that can be rolled.")
        dice += [sides] * count
    return tuple(sorted(dice, reverse=True))


def format_dice(dice: Iterable[int]) -> str:
    return "+".join(f"{count}d{sides}" for sides, count in sorted(Counter(dice).items(), reverse=True))
