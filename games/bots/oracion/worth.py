"""What a card is usually worth, read from its abilities. The unit is a point of strength in one duel."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cards.spec.card import Ability
from cards.spec.dice import parse_dice
from games.engine.card import Card
from games.engine.oracion.moves import is_deployable

USUAL_TOTAL = 12.5
CARD = 3.0  # An unknown card in hand.
DEATH = 7.0

_HELD = 0.6  # A card in hand counts for this share of what it does: it may never find its moment.
_TOOL_FIGHTS = 1.4
_BUILDING_ROUNDS = 3.0
_USUAL_COUNTS = {"deaths": 1.5, "tools": 0.7, "buildings": 0.7, "hand": 3.0}
_HOW_OFTEN = {"win": 0.5, "death": 0.5, "retire": 0.3, "evolve": 0.3}  # In a round. The other triggers: once.


class Worth(NamedTuple):
    held: float  # In the hand.
    each_round: float  # In play.
    kept: float  # In a second fight.


def _mean(dice: tuple[int, ...]) -> float:
    return (sum(dice) + len(dice)) / 2


# What each effect is worth to the side that it acts on, given its ability and its amount.
_POINTS: dict[str, Callable[[Ability, float], float]] = {
    "strength": lambda _, amount: amount,
    "dice": lambda ability, _: _mean(parse_dice(ability.dice or "")),
    "reroll": lambda _, amount: min(amount, 2.3),
    "explode": lambda _, __: 1.7,
    "cancel-die": lambda _, amount: -5 * amount,
    "fix-total": lambda _, amount: amount - USUAL_TOTAL,
    "win-ties": lambda _, __: 0.6,
    "silence": lambda _, __: -2,
    "prevent-death": lambda _, __: DEATH,
    "uncounted-death": lambda _, __: DEATH,
    "undo-death": lambda _, amount: DEATH * amount,
    "draw": lambda _, amount: CARD * amount,
    "discard": lambda _, amount: -CARD * amount,
    "take-back": lambda _, __: CARD,
    "destroy": lambda ability, _: -DEATH if ability.target == "enemy-creature" else -2,
}


def points(ability: Ability, amount: float) -> float:
    """Return what an ability is worth to its owner when it applies."""
    value = _POINTS[ability.do](ability, amount)
    return -value if ability.target.startswith("enemy-") else value


@lru_cache(maxsize=4096)
def worth(card: Card) -> Worth:
    once = each_round = kept = 0.0
    if card.kind == "creature":
        each_round = kept = _mean(card.dice) - USUAL_TOTAL
    for ability in card.spec.abilities:
        count = _USUAL_COUNTS[ability.per.partition("-")[2]] if ability.per else 1
        value = points(ability, (ability.amount or 0) * count) * (0.7 if ability.element else 1)
        likely = 0.6 if ability.condition else 1
        if ability.when == "play" or (card.kind == "creature" and ability.when in ("reveal", "evolve")):
            once += value * likely
        else:
            value *= _HOW_OFTEN.get(ability.when, 1)
            each_round += value * likely
            kept += value * {"first-fight": 0, "second-fight": 1}.get(ability.condition or "", likely)
    return Worth(_held(card, once, each_round), each_round, kept)


def _held(card: Card, once: float, each_round: float) -> float:
    if is_deployable(card):
        return max(CARD + _HELD * (once + each_round), 1)
    if card.kind == "unknown":
        return CARD
    rounds = _BUILDING_ROUNDS if card.kind == "building" else _TOOL_FIGHTS
    # A card whose abilities add up to little is one that waits for a special moment.
    return max(_HELD * (once + each_round * rounds), CARD * 0.8)
