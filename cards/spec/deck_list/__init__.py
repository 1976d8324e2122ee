"""Deck lists: written as `3 Red Squirrel`, and read as people type or save them (docs/deck-lists.md)."""

from cards.spec.deck_list.names import CardNames
from cards.spec.deck_list.reader import (
    MOST_CARDS,
    MOST_CHARACTERS,
    MOST_LINES,
    DeckList,
    Note,
    Remark,
    read_list,
    write_list,
)

__all__ = [
    "MOST_CARDS",
    "MOST_CHARACTERS",
    "MOST_LINES",
    "CardNames",
    "DeckList",
    "Note",
    "Remark",
    "read_list",
    "write_list",
]
