"""How effects change the dice of an attack, and how they are rolled."""

from collections.abc import Iterable
from functools import lru_cache

from cards.spec.dice import MOST_ROLLS, SIDES, Attack, parse_attack
from games.engine.chance import Chance
from games.engine.events import Die, Throw
from games.engine.oracion.state import Effect

DICE_EFFECTS = {"dice", "grow", "shrink", "cancel-die"}
ADVANTAGE = Attack((6,))  # O18
MOST_TIMES = 10  # A count gives its dice at most this often, so that a roll stays short.
LEAST_SIDES: dict[str | None, int] = {"d10": 10, "d20": 20}  # By the word in `to`.


def changed(attack: Attack, effects: Iterable[Effect]) -> Attack:
    """Dice are added first, then all of them change size, and then the largest are cancelled."""
    least_sides = steps = cancelled = 0
    for effect in effects:
        match effect.row.do:
            case "dice":
                attack = joined(attack, dice_given(effect))
            case "grow" if effect.row.to == "next-size":
                steps += 1
            case "grow":
                least_sides = max(least_sides, LEAST_SIDES[effect.row.to])
            case "shrink":
                steps -= 1
            case "cancel-die":
                cancelled += effect.amount
    if least_sides or steps:
        attack = _resized(attack, least_sides, steps)
    return _without_largest(attack, cancelled) if cancelled else attack


def dice_given(effect: Effect) -> Attack:
    assert effect.row.dice
    return _repeated(effect.row.dice, min(effect.amount, MOST_TIMES) if effect.row.per else 1)


@lru_cache(maxsize=4096)
def joined(attack: Attack, more: Attack) -> Attack:
    return Attack.of(attack.each + more.each, attack.constant + more.constant)


def roll(throw: Throw, seat: int, chance: Chance) -> tuple[list[Die], int, int]:
    """Returns each roll, the sum of those that count, and how many of these show their highest face."""
    rolled: list[Die] = []
    total = top_faces = 0
    for index, sides in enumerate(throw.dice):
        face = chance.roll(seat, sides)
        if face <= throw.reroll:
            rolled.append((sides, face, "rerolled"))
            face = chance.roll(seat, sides)
        rolled.append((sides, face, ""))
        total += face
        top_faces += face == sides
        if throw.stops and throw.stops[index]:
            stop, more = throw.stops[index], MOST_ROLLS - 1
        else:
            stop, more = sides - 1, throw.explode
        while more and face > stop:
            face = chance.roll(seat, sides)
            rolled.append((sides, face, "extra"))
            total += face
            top_faces += face == sides
            more -= 1
    return rolled, total, top_faces


@lru_cache(maxsize=1024)
def _repeated(dice: str, times: int) -> Attack:
    attack = parse_attack(dice)
    return Attack.of(attack.each * times, attack.constant * times)


@lru_cache(maxsize=1024)
def _resized(attack: Attack, least_sides: int, steps: int) -> Attack:
    """Each die first grows to `least_sides`, and then goes up or down by `steps` sizes."""
    dice = []
    for sides, stop in attack.each:
        size = SIDES.index(max(sides, least_sides)) - steps
        new_sides = SIDES[min(max(size, 0), len(SIDES) - 1)]
        dice.append((new_sides, stop if stop < new_sides else 0))  # Shrunk to its stop, it never rolls on.
    return Attack.of(dice, attack.constant)


@lru_cache(maxsize=1024)
def _without_largest(attack: Attack, count: int) -> Attack:
    return Attack.of(attack.each[count:], attack.constant)
