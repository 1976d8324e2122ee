"""What a card is usually worth, read from its abilities. The unit is a point of strength in one duel."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cards.spec.card import Ability
from cards.spec.dice import parse_attack
from games.engine.card import Card
from games.engine.oracion.moves import is_deployable
from games.engine.oracion.uses import WARDS

USUAL_TOTAL = 12.5
CARD = 3.0  # An unknown card in hand.
DEATH = 7.0

_HELD = 0.6  # A card in hand counts for this share of what it does: it may never find its moment.
_TOOL_FIGHTS = 1.4
_BUILDING_ROUNDS = 3.0
_USUAL_COUNTS = {
    "deaths": 1.5,
    "tools": 0.7,
    "buildings": 0.7,
    "hand": 3.0,
    "actions": 1.0,
    "discard": 7.0,
    "top-faces": 0.4,
    "shown": 1.5,
}
# In a round. The other triggers: once.
_HOW_OFTEN = {"win": 0.5, "lose": 0.5, "death": 0.5, "retire": 0.3, "keep": 0.3, "evolve": 0.3}
_GROWTH: dict[str | None, float] = {"next-size": 6.0, "d10": 3.5, "d20": 12.0}
_DESTROYED = {"enemy-creature": -DEATH, "enemy-tool": -2.0, "enemy-building": -4.0}


class Worth(NamedTuple):
    held: float  # In the hand.
    each_round: float  # In play.
    kept: float  # In a second fight.
    each_use: float = 0.0  # Of the ability that has `uses`, which `each_round` and `kept` leave out.


# What each effect is worth to the side that it acts on, given its ability and its amount.
_POINTS: dict[str, Callable[[Ability, float], float]] = {
    "strength": lambda _, amount: amount,
    "dice": lambda ability, times: parse_attack(ability.dice or "").mean * (times if ability.per else 1),
    "reroll": lambda _, amount: min(amount, 2.3),
    "explode": lambda _, __: 1.7,
    "grow": lambda ability, _: _GROWTH[ability.to],
    "shrink": lambda _, __: -3,
    "cancel-die": lambda _, amount: -5 * amount,
    "fix-total": lambda _, amount: amount - USUAL_TOTAL,
    "win-ties": lambda _, __: 0.6,
    "silence": lambda _, __: -2,
    "prevent-death": lambda _, __: DEATH,
    "uncounted-death": lambda _, __: DEATH,
    "undo-death": lambda _, amount: DEATH * amount,
    "draw": lambda _, amount: CARD * amount,
    "draw-openly": lambda _, amount: CARD * amount,
    "refill": lambda _, amount: CARD * max(amount - _USUAL_COUNTS["hand"] + 1, 0.3),
    "show": lambda _, __: -0.2,
    "discard": lambda _, amount: -CARD * amount,
    "take-back": lambda _, __: CARD,
    "destroy": lambda ability, _: _DESTROYED[ability.target],
}


def points(ability: Ability, amount: float) -> float:
    """Return what an ability is worth to its owner when it applies."""
    value = _POINTS[ability.do](ability, amount)
    return -value if ability.target.startswith("enemy-") else value


@lru_cache(maxsize=4096)
def worth(card: Card) -> Worth:
    once = each_round = kept = each_use = 0.0
    if card.kind == "creature":
        each_round = kept = card.attack.mean - USUAL_TOTAL
    for ability in card.spec.abilities:
        value = usual_points(ability)
        likely = 0.6 if ability.condition else 1
        if ability.uses:
            each_use = value * (1 if ability.do in WARDS or ability.when != "always" else likely)
        elif _happens_once(card, ability):
            once += value * likely
        else:
            often = _HOW_OFTEN.get(ability.when, 1) * (0.5 if ability.of_filter else 1)
            each_round += value * often * likely
            if ability.when == "keep" and not ability.of:
                often = 1
            kept += value * often * {"first-fight": 0, "second-fight": 1}.get(ability.condition or "", likely)
    once += each_use * min(card.uses, _rounds_in_play(card))
    return Worth(_held(card, once, each_round), each_round, kept, each_use)


def usual_points(ability: Ability) -> float:
    """Return what an ability is worth with a usual count, and a target that may not be of the right sort."""
    amount: float = ability.amount or 0
    if ability.per:
        count = _USUAL_COUNTS[ability.per.removeprefix("own-").removeprefix("enemy-")]
        amount = (amount or 1) * count * (0.5 if ability.per_filter else 1)
    return points(ability, amount) * (0.7 if ability.element or ability.filter else 1)


def _happens_once(card: Card, ability: Ability) -> bool:
    entering = ("reveal", "evolve") if card.kind == "creature" else ("play",)
    return ability.when in entering and not ability.of


def _rounds_in_play(card: Card) -> float:
    return {"building": _BUILDING_ROUNDS, "action": 1}.get(card.kind, _TOOL_FIGHTS)


def _held(card: Card, once: float, each_round: float) -> float:
    if is_deployable(card):
        return max(CARD + _HELD * (once + each_round), 1)
    if card.kind == "unknown":
        return CARD
    # A card whose abilities add up to little is one that waits for a special moment.
    return max(_HELD * (once + each_round * _rounds_in_play(card)), CARD * 0.8)
