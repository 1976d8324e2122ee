"""The published cards that packs are filled from."""

from cards import decks
from cards.models import Format
from cards.spec.card import CatalogueCard


def format_pool(rules: Format) -> list[CatalogueCard]:
    """Return the game's published cards that are in the format's sets, and not banned from it."""
    limits = decks.limits(rules)
    of_the_game = (card for card in decks.playable_cards().values() if card.game == rules.game)
    return [
        card
        for card in of_the_game
        if card.id not in limits.banned and (not limits.sets or card.set in limits.sets)
    ]
