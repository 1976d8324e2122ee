"""The shipped cards and starter decks.

A game's folder has `set.json`, the first set's cards in `cards/`, and each expansion's under its slug.
"""

from functools import cache
from pathlib import Path

import msgspec

from cards.spec.card import CatalogueCard, Words

_FOLDER = Path(__file__).parent


class StarterDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    name: Words
    cover: str
    cards: dict[str, int]
    plan: Words = Words()


class Expansion(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    name: Words


class ShippedSet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's first set. Its starter decks may draw on the expansions too."""

    slug: str
    name: Words
    decks: list[StarterDeck]
    expansions: list[Expansion] = []

    @property
    def set_names(self) -> dict[str, Words]:
        return {self.slug: self.name} | {each.slug: each.name for each in self.expansions}


@cache
def shipped_set(game: str) -> ShippedSet:
    return msgspec.json.decode((_FOLDER / game / "set.json").read_bytes(), type=ShippedSet)


@cache
def shipped_cards(game: str) -> dict[str, CatalogueCard]:
    """By id. The files leave out `game` and `set`, which their folder gives."""
    first = shipped_set(game)
    folders = {first.slug: "cards"} | {each.slug: each.slug for each in first.expansions}
    return {
        card["id"]: msgspec.convert(card | {"game": game, "set": slug}, CatalogueCard)
        for slug, folder in folders.items()
        for path in sorted((_FOLDER / game / folder).glob("*.json"))
        for card in msgspec.json.decode(path.read_bytes())
    }
