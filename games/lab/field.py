"""The cards and starter decks that a simulation plays with."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cards import decks
from cards.models import Card as StoredCard
from cards.models import Deck
from cards.sets import shipped_cards, shipped_set
from cards.spec.card import CatalogueCard
from cards.spec.legality import STANDARD_COPIES
from games.engine.card import Card


class Field(NamedTuple):
    cards: dict[str, Card]  # By id.
    decks: dict[str, list[Card]]  # By slug.

    @property
    def catalogue(self) -> list[CatalogueCard]:
        return [card.spec for card in self.cards.values() if isinstance(card.spec, CatalogueCard)]

    def deck_of(self, counts: Mapping[str, int]) -> list[Card]:
        return [self.cards[card_id] for card_id, count in sorted(counts.items()) for _ in range(count)]

    def pile_of_rares(self, size: int, random: Random) -> list[Card]:
        """Return random rare cards, with no more copies of each than Standard allows."""
        rares = self.deck_of({card.id: STANDARD_COPIES for card in self.catalogue if card.rarity == "rare"})
        return random.sample(rares, min(size, len(rares)))


def shipped_field(game: str) -> Field:
    field = Field({card_id: Card(spec) for card_id, spec in shipped_cards(game).items()}, {})
    return field._replace(decks={deck.slug: field.deck_of(deck.cards) for deck in shipped_set(game).decks})


def site_field(game: str) -> Field:
    """Return the cards and starter decks as staff have published them."""
    published = StoredCard.objects.playable().filter(game=game)
    cards = {card.slug: Card(card.published.spec) for card in published if card.published}
    starters = {
        deck.slug: [cards[version.spec.id] for version in decks.copies(deck) if version.spec.id in cards]
        for deck in Deck.objects.starters().filter(game=game)
    }
    return Field(cards, starters)
