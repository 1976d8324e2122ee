"""Finds abilities whose columns are each allowed, but rule each other out."""

from collections.abc import Iterator

from cards.spec.amber import STRONG_AGAINST
from cards.spec.card import Ability, CardSpec
from cards.spec.oracion import ADVANTAGE_OVER, TYPES
from cards.spec.validation import MOST_ABILITIES, Problem

# A condition, and the word in another column that it leaves with nothing to do.
_OPPOSITES = {
    ("unopposed", "facing"): "While it faces no Ally, there is none to act on.",
    ("target-outmatched", "self"): "No card is strong against its own element.",
    ("target-poisoned", "poison"): "The target would be poisoned already.",
    ("no-deaths", "own-deaths"): "With no deaths, the count is 0.",
    ("no-deaths", "undo-death"): "With no deaths, there is none to undo.",
}


def dead_abilities(card: CardSpec) -> Iterator[Problem]:
    for index, row in enumerate(card.abilities[:MOST_ABILITIES]):
        if reason := _reason(card, row):
            yield Problem("if" if row.condition else "element", f"This could never apply. {reason}", index)


def _reason(card: CardSpec, row: Ability) -> str | None:
    for (condition, word), reason in _OPPOSITES.items():
        if row.condition == condition and word in (row.target, row.do, row.per):
            return reason
    beaten = STRONG_AGAINST.get(card.element or "")
    if row.condition == "target-outmatched" and row.element and beaten and row.element not in beaten:
        return f"This card is not strong against {row.element}."
    if not _has_matchup(card, row):
        return "No Creature can be of the types that the card and this ability ask for."
    return None


def _has_matchup(card: CardSpec, row: Ability) -> bool:
    """Whether Oracion has a pair of types, its owner's and the enemy's, that meets all the row asks."""
    own = {card.element} if card.element in TYPES else set(card.fits or TYPES)
    sides = {"own": own, "enemy": set(TYPES)}
    for side, types in sides.items():
        if row.element and row.target == f"{side}-creature":
            types &= {row.element}
        if (asked := (row.condition or "").removeprefix(f"{side}-is-")) in TYPES:
            types &= {asked}
    pairs = {(one, other) for one in sides["own"] for other in sides["enemy"]}
    if row.condition == "advantage":
        pairs &= set(ADVANTAGE_OVER.items())
    elif row.condition == "disadvantage":
        pairs &= {(loser, winner) for winner, loser in ADVANTAGE_OVER.items()}
    return bool(pairs)
