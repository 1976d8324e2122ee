"""The published cards that packs are filled from."""

from cards import decks
from cards.models import Card, Format
from cards.spec.card import CatalogueCard


def game_pool(game: str) -> list[CatalogueCard]:
    versions = decks.published_versions(Card.objects.playable())
    return [version.spec for version in versions if version.spec.game == game]


def format_pool(rules: Format) -> list[CatalogueCard]:
    """Return the game's published cards that are in the format's sets, and not banned from it."""
    limits = decks.limits(rules)
    return [
        card
        for card in game_pool(rules.game)
        if card.id not in limits.banned and (not limits.sets or card.set in limits.sets)
    ]
