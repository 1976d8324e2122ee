"""Finds and orders published cards. It reads their versions, since a card's own columns may be a draft."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language

from cards import decks
from cards.models import Card, CardVersion
from cards.spec.card import RARITIES, CatalogueCard
from cards.spec.deck_shape import SHAPES, average_roll, list_order
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.text import dice_text, rules_text
from cards.text.words import label

HIGHEST_COST = SHAPES["amber"].steps[-1]  # This filter also finds all that cost more.
_MOST_CACHED = 30_000

_ORDERS: dict[str, Callable[[CatalogueCard], float]] = {
    "cost": lambda card: -1 if card.cost is None else card.cost,
    "strength": lambda card: -(average_roll(card) or card.strength or 0),
    "rarity": lambda card: -RARITIES.index(card.rarity),
}


@dataclass(frozen=True)
class Search:
    q: str = ""
    game: str = ""
    kind: str = ""
    element: str = ""
    rarity: str = ""
    keyword: str = ""  # Or a tag.
    set: str = ""
    cost: str = ""
    order: str = ""

    def results(self) -> list[CardVersion]:
        """Return the matching cards. Those that match by name come before those that match by text."""
        language, words = get_language(), fold(self.q).split()
        found = [
            version
            for version in decks.published_versions(Card.objects.playable())
            if self._fits(version.spec)
        ]
        if words:
            found = [version for version in found if _has(words, _all_text(version, language))]
        found.sort(key=lambda version: _place(version, language))
        if self.order == "name":
            found.sort(key=lambda version: _place(version, language)[-1])
        elif self.order:
            found.sort(key=lambda version: _ORDERS[self.order](version.spec))
        elif words:
            found.sort(key=lambda version: not _has(words, version.search_text))
        return found

    def _fits(self, card: CatalogueCard) -> bool:
        keywords = (*card.traits, *card.tags, *(ability.keyword for ability in card.abilities))
        return (
            self.game in ("", card.game)
            and self.kind in ("", card.kind)
            and self.element in ("", card.element, *card.fits)
            and self.rarity in ("", card.rarity)
            and self.set in ("", card.set)
            and self.keyword in ("", *keywords)
            and (not self.cost or (card.cost is not None and min(card.cost, HIGHEST_COST) == int(self.cost)))
        )


def _has(words: list[str], text: str) -> bool:
    return all(word in text for word in words)


@lru_cache(maxsize=_MOST_CACHED)
def _all_text(version: CardVersion, language: str | None) -> str:
    """Return the card's names in every language, and the rest of its words in the active `language`."""
    card = version.spec
    words = [
        label(card.kind),
        label(card.element or ""),
        *map(label, card.tags),
        *rules_text(card, card.game),
    ]
    for dice in filter(None, (card.dice, *(ability.dice for ability in card.abilities))):
        words += [dice, dice_text(dice)]  # A Czech player may write either d20 or k20.
    return f"{version.search_text} {fold(' '.join(words))}"


@lru_cache(maxsize=_MOST_CACHED)
def _place(version: CardVersion, language: str | None) -> tuple[int, int, int, bool, int, str]:
    card = version.spec
    vocabulary = VOCABULARIES[card.game]
    kind, ex, cost, name, _ = list_order(card, language)
    element = vocabulary.elements.index(card.element) if card.element else 0
    return list(VOCABULARIES).index(card.game), kind, element, ex, cost, name
