from cards.models.card import Card, CardSet, CardVersion
from cards.models.deck import Deck, DeckEntry, Format
from cards.models.pending_import import PendingImport

__all__ = ["Card", "CardSet", "CardVersion", "Deck", "DeckEntry", "Format", "PendingImport"]
