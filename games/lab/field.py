"""The cards and starter decks that a simulation plays with."""

from typing import NamedTuple

from cards import decks
from cards.models import Card as StoredCard
from cards.models import Deck
from cards.sets import shipped_cards, shipped_set
from games.engine.card import Card


class Field(NamedTuple):
    cards: dict[str, Card]  # By id.
    decks: dict[str, list[Card]]  # By slug.


def shipped_field(game: str) -> Field:
    cards = {card_id: Card(spec) for card_id, spec in shipped_cards(game).items()}
    starters = {
        deck.slug: [cards[card_id] for card_id, count in sorted(deck.cards.items()) for _ in range(count)]
        for deck in shipped_set(game).decks
    }
    return Field(cards, starters)


def site_field(game: str) -> Field:
    """Return the cards and starter decks as staff have published them."""
    published = StoredCard.objects.playable().filter(game=game)
    cards = {card.slug: Card(card.published.spec) for card in published if card.published}
    starters = {
        deck.slug: [
            cards[version.spec.id]
            for version, count in decks.contents(deck)
            if version.spec.id in cards
            for _ in range(count)
        ]
        for deck in Deck.objects.starters().filter(game=game)
    }
    return Field(cards, starters)
