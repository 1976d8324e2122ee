from cards.models.card import Ability, Card, CardSet, CardVersion
from cards.models.deck import Deck, DeckEntry, Format
from cards.models.pending_import import PendingImport

__all__ = ["Ability", "Card", "CardSet", "CardVersion", "Deck", "DeckEntry", "Format", "PendingImport"]
