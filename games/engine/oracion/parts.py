"""Takes a throw apart, to show which card gave what. Simulations never come here."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.spec.card import Ability
from cards.spec.dice import Attack
from games.engine.card import Card
from games.engine.events import Throw
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.dice import ADVANTAGE, DICE_EFFECTS, dice_given
from games.engine.oracion.duel import STAND_IN_TOTAL, throw_with
from games.engine.oracion.state import Effect, Player

_KINDS = ("creature", "tool", "building", "action")  # The order of the parts.
# A fixed total takes the place of all these.
_OF_THE_ROLL = {"creature", "advantage", "strength", "reroll", "explode", *DICE_EFFECTS}


class Part(NamedTuple):
    card: Card
    word: str  # "creature", "advantage", "stand-in", or the effect of one of the card's abilities.
    amount: int = 0
    attack: Attack = Attack()  # Added, or by "cancel-die" taken away.
    counts: bool = True  # False if another part overrules it.
    row: Ability | None = None


def parts_of(effects: Sequence[Effect], player: Player, opponent: Player) -> tuple[Part, ...]:
    """Returns the parts of the throw that `throw_with` makes of the same arguments."""
    assert player.creature
    card = player.creature.card
    parts = [_part(effect) for effect in sorted(effects, key=lambda effect: _KINDS.index(effect.cause.kind))]
    if player.creature.stand_in:  # O12
        overruled = _OF_THE_ROLL | {"fix-total", "win-ties"}
        return (
            Part(card, "stand-in", STAND_IN_TOTAL),
            *(part._replace(counts=part.word not in overruled) for part in parts),
        )
    if has_advantage(player, opponent):
        parts.insert(0, Part(card, "advantage", attack=ADVANTAGE))
    parts.insert(0, Part(card, "creature", attack=card.attack))
    if any(part.word == "cancel-die" for part in parts):
        whole = [effect for effect in effects if effect.row.do not in ("cancel-die", "fix-total")]
        parts = _name_cancelled_dice(parts, throw_with(whole, player, opponent))
    return _overrule(parts)


def _part(effect: Effect) -> Part:
    row = effect.row
    return Part(effect.cause, row.do, effect.amount, dice_given(effect) if row.dice else Attack(), row=row)


def _name_cancelled_dice(parts: list[Part], whole: Throw) -> list[Part]:
    """Each "cancel-die" takes the largest dice that are left, whichever card gave them."""
    left = Attack(whole.dice, whole.stops).each
    for index, part in enumerate(parts):
        if part.word == "cancel-die":
            parts[index], left = part._replace(attack=Attack.of(left[: part.amount])), left[part.amount :]
    return parts


def _overrule(parts: list[Part]) -> tuple[Part, ...]:
    """Only the lowest fixed total counts, and only the highest reroll."""
    fixed = min((part.amount for part in parts if part.word == "fix-total"), default=None)
    reroll = max((part.amount for part in parts if part.word == "reroll"), default=None)

    def counts(part: Part) -> bool:
        if part.word == "fix-total":
            return part.amount == fixed
        if fixed is not None:
            return part.word not in _OF_THE_ROLL
        return part.word != "reroll" or part.amount == reroll

    return tuple(part if counts(part) else part._replace(counts=False) for part in parts)
