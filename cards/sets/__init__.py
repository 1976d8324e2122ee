"""The shipped cards and starter decks. A game's folder has `set.json`, and its cards in `cards/*.json`."""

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


class ShippedSet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    name: Words
    decks: list[StarterDeck]


@cache
def shipped_set(game: str) -> ShippedSet:
    return msgspec.json.decode((_FOLDER / game / "set.json").read_bytes(), type=ShippedSet)


@cache
def shipped_cards(game: str) -> dict[str, CatalogueCard]:
    """By id. The files leave out `game` and `set`, which their folder gives."""
    common = {"game": game, "set": shipped_set(game).slug}
    return {
        card["id"]: msgspec.convert(card | common, CatalogueCard)
        for path in sorted((_FOLDER / game / "cards").glob("*.json"))
        for card in msgspec.json.decode(path.read_bytes())
    }
