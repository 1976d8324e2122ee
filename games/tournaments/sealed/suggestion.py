"""A fair deck from a pool, for a computer or for a player who has run out of time."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cards.spec import legality
from cards.spec.card import RARITIES, CatalogueCard
from cards.spec.deck_shape import SHAPES
from games.bots.oracion.worth import worth
from games.engine.card import Card


class _Recipe(NamedTuple):
    size: int
    openers: float  # The share of Creatures or Allies.
    value: Callable[[CatalogueCard], float]


def _amber_value(card: CatalogueCard) -> float:
    """Favour cheap cards, and Allies that give much for their cost."""
    body = (card.strength or 0) + (card.life or 0) / 2 + len(card.traits)
    return body + len(card.abilities) + RARITIES.index(card.rarity) - 1.3 * (card.cost or 0)


_RECIPES = {
    "oracion": _Recipe(20, 0.55, lambda card: worth(Card(card)).held),
    "amber": _Recipe(24, 0.7, _amber_value),
}


def suggest(
    game: str, pool: Sequence[CatalogueCard], fewest: int, chosen: Sequence[CatalogueCard] = ()
) -> list[CatalogueCard]:
    """Return a legal deck from the pool that has all the chosen cards."""
    recipe, deck = _RECIPES[game], list(chosen)
    size = max(recipe.size, fewest)
    left = sorted((Counter(pool) - Counter(deck)).elements(), key=recipe.value, reverse=True)

    def is_opener(card: CatalogueCard) -> bool:
        return bool(SHAPES[game].openers([(card, 1)]))

    def is_dead(card: CatalogueCard) -> bool:
        advice = legality.advice(game, [(each, 1) for each in (*deck, card)])
        return any(finding.card == card.id for finding in advice)

    wanted = max(round(size * recipe.openers) - sum(map(is_opener, deck)), 0)
    for card in list(filter(is_opener, left))[:wanted]:
        deck.append(card)
        left.remove(card)
    left.sort(key=lambda card: (is_dead(card), is_opener(card)))
    return deck + left[: max(size - len(deck), 0)]
