"""Packs of cards, opened by rarity at stated odds. This is plain Python: `pool` reads the catalogue."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cards.spec.card import RARITIES, CatalogueCard


class Odds(NamedTuple):
    """The chance in percent that one card of a pack has each rarity."""

    common: int = 0
    uncommon: int = 0
    rare: int = 0


Pack = tuple[Odds, ...]  # One for each card.

COMMON, UNCOMMON, RARE = Odds(common=100), Odds(uncommon=100), Odds(rare=100)


def open_pack(pack: Pack, pool: Iterable[CatalogueCard], seed: str) -> list[CatalogueCard]:
    """Return the pack's cards, all different. The same seed and pool give the same cards.

    Where the pool has run out of a rarity, the nearest one stands in. A small pool gives a short pack.
    """
    random, left = Random(seed), sorted(pool, key=lambda card: card.id)
    opened = []
    for odds in pack[: len(left)]:
        [rarity] = random.choices(RARITIES, odds)
        card = random.choice(_nearest(left, rarity))
        left.remove(card)
        opened.append(card)
    return opened


def _nearest(cards: list[CatalogueCard], rarity: str) -> list[CatalogueCard]:
    """Return the cards of this rarity or, if there are none, of the nearest, and the commoner of two."""
    wanted = RARITIES.index(rarity)
    held = [each for each in RARITIES if any(card.rarity == each for card in cards)]
    nearest = min(held, key=lambda each: abs(RARITIES.index(each) - wanted))
    return [card for card in cards if card.rarity == nearest]
