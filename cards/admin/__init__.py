"""The studio, where staff make cards, sets, formats and starter decks. See docs/making-cards.md."""

from cards.admin.card_list import CardAdmin
from cards.admin.formats import FormatAdmin
from cards.admin.sets import CardSetAdmin
from cards.admin.starter_decks import StarterDeckAdmin

__all__ = ["CardAdmin", "CardSetAdmin", "FormatAdmin", "StarterDeckAdmin"]
