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

ALIKE, LOOSELY_ALIKE, FAINTLY_ALIKE = 78, 68, 60  # Out of 100. The last is enough only for a suggestion.
_ONE_SLIP = 99
_SHORTEST_PART = 4  # Fewer letters than this are found inside too many other words.


class Likeness(NamedTuple):
    card: str
    name: str  # In the language that the text came closest to.
    score: float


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
        """Return the ids of the cards that `text` names. Among several, the exact spelling decides."""
        found = tuple(self._by_key.get(_key(text), ()))
        if len(found) < 2:
            return found
        typed = unicodedata.normalize("NFC", text.strip())
        by_id = tuple(card for card in found if card == typed)
        by_name = tuple(card for card in found if typed in _spellings(self.cards[card]))
        return by_id or by_name or found

    def alike(self, text: str, at_least: int = ALIKE) -> Likeness | None:
        """Return the card that `text` may misspell. Below ALIKE, a part of a name is enough too."""
        if at_least >= ALIKE:
            return self.closest(text, at_least)
        return self.closest(text, ALIKE) or self.overlapping(text) or self.closest(text, at_least)

    def closest(self, text: str, at_least: float) -> Likeness | None:
        return self._closest(_key(text), at_least)

    def overlapping(self, text: str) -> Likeness | None:
        """Return a card whose name is a part of `text`, or has `text` as a part."""
        key = _key(text)
        long_enough = (each for each in self._keys if min(len(key), len(each)) >= _SHORTEST_PART)
        parts = [each for each in long_enough if key in each or each in key]
        match = process.extractOne(key, parts, scorer=fuzz.ratio)
        return self._likeness(match[0], match[1]) if match else None

    def _find_closest(self, key: str, at_least: float) -> Likeness | None:
        # One slip is a large share of a short name, and yet surely a misspelling.
        slip = len(key) > 2 and process.extractOne(key, self._keys, scorer=OSA.distance, score_cutoff=1)
        if slip:
            return self._likeness(slip[0], _ONE_SLIP) if at_least <= _ONE_SLIP else None
        match = process.extractOne(key, self._keys, scorer=fuzz.ratio, score_cutoff=at_least)
        return self._likeness(match[0], match[1]) if match else None

    def _likeness(self, key: str, score: float) -> Likeness:
        return Likeness(*next(iter(self._by_key[key].items())), score)


def _spellings(card: CatalogueCard) -> tuple[str, ...]:
    return card.name.en, card.name.cs, card.name.fr, card.id


def _key(text: str) -> str:
    return fold(text).replace(" ", "")
