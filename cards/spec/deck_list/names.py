"""Finds a card by its id or its name in any language, however that was typed."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from cards.spec.card import CatalogueCard
from cards.spec.folding import fold

FAINTLY_ALIKE = 60  # Names that are less alike than this are not worth suggesting.
_ONE_SLIP = 99
_SHORTEST_PART = 4  # Fewer letters than this are found inside too many other words.


class Likeness(NamedTuple):
    card: str
    name: str  # In the language that the text came closest to.
    score: float  # From 0 to 100.


class CardNames:
    def __init__(self, cards: Iterable[CatalogueCard]) -> None:
        self.cards = {card.id: card for card in cards}
        self._by_key: dict[str, dict[str, str]] = defaultdict(dict)
        for card in self.cards.values():
            for name in _spellings(card):
                if key := _key(name):
                    self._by_key[key].setdefault(card.id, name)
        self._keys = list(self._by_key)
        self._closest = cache(self._find_closest)

    def find(self, text: str) -> tuple[str, ...]:
        """The ids of the cards that `text` names. Where several share it, the exact spelling decides."""
        found = tuple(self._by_key.get(_key(text), ()))
        if len(found) < 2:
            return found
        typed = unicodedata.normalize("NFC", text.strip())
        by_id = tuple(card for card in found if card == typed)
        by_name = tuple(card for card in found if typed in _spellings(self.cards[card]))
        return by_id or by_name or found

    def closest(self, text: str, at_least: float) -> Likeness | None:
        alike = self._closest(_key(text))
        return alike if alike and alike.score >= at_least else None

    def overlapping(self, text: str) -> Likeness | None:
        """A card whose name is a part of `text`, or has `text` as a part."""
        key = _key(text)
        if len(key) < _SHORTEST_PART:
            return None
        keys = [
            other for other in self._keys if key in other or (other in key and len(other) >= _SHORTEST_PART)
        ]
        match = process.extractOne(key, keys, scorer=fuzz.ratio)
        return self._likeness(match[0], match[1]) if match else None

    def _find_closest(self, key: str) -> Likeness | None:
        # One slip is a large share of a short name, and yet surely a misspelling.
        if len(key) > 2 and (
            slip := process.extractOne(key, self._keys, scorer=OSA.distance, score_cutoff=1)
        ):
            return self._likeness(slip[0], _ONE_SLIP)
        match = process.extractOne(key, self._keys, scorer=fuzz.ratio, score_cutoff=FAINTLY_ALIKE)
        return self._likeness(match[0], match[1]) if match else None

    def _likeness(self, key: str, score: float) -> Likeness:
        card, name = next(iter(self._by_key[key].items()))
        return Likeness(card, name, score)


def _spellings(card: CatalogueCard) -> tuple[str, ...]:
    return card.name.en, card.name.cs, card.name.fr, card.id


def _key(text: str) -> str:
    return fold(text).replace(" ", "")
