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
    for index, ability in enumerate(card.abilities[:MOST_ABILITIES]):
        if reason := _reason(card, ability):
            yield Problem(
                "if" if ability.condition else "element", f"This could never apply. {reason}", index
            )


def _reason(card: CardSpec, ability: Ability) -> str | None:
    for (condition, word), reason in _OPPOSITES.items():
        if ability.condition == condition and word in (ability.target, ability.do, ability.per):
            return reason
    beaten = STRONG_AGAINST.get(card.element or "")
    if (
        ability.condition == "target-outmatched"
        and ability.element
        and beaten
        and ability.element not in beaten
    ):
        return f"This card is not strong against {ability.element}."
    if not _has_matchup(card, ability):
        return "No Creature can be of the types that the card and this ability ask for."
    return None


def _has_matchup(card: CardSpec, ability: Ability) -> bool:
    """Return whether some pair of Oracion's types, the owner's and the enemy's, meets all that is asked."""
    own = {card.element} if card.element in TYPES else set(card.fits or TYPES)
    sides = {"own": own, "enemy": set(TYPES)}
    for side, types in sides.items():
        if ability.element and ability.target == f"{side}-creature":
            types &= {ability.element}
        if (asked := (ability.condition or "").removeprefix(f"{side}-is-")) in TYPES:
            types &= {asked}
    pairs = {(one, other) for one in sides["own"] for other in sides["enemy"]}
    if ability.condition == "advantage":
        pairs &= set(ADVANTAGE_OVER.items())
    elif ability.condition == "disadvantage":
        pairs &= {(loser, winner) for winner, loser in ADVANTAGE_OVER.items()}
    return bool(pairs)
