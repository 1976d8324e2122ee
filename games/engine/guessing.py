"""Stand-ins for the cards that a viewer cannot see, when a state is built from a view."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import Protocol

from cards.spec.card import CardSpec
from games.engine.card import Card

# It has no text, is never playable and never arrives, so it cannot affect odds or a forecast.
UNKNOWN = Card(CardSpec(id="?", kind="unknown", cost=10**9, level=10**9))

_FAMILIAR = 6  # Decks repeat their cards and keep to few elements.


class Guess(Protocol):
    """Supplies one seat's hidden cards."""

    def cards(self, count: int) -> list[Card]: ...

    def card(self, fits: Callable[[Card], bool]) -> Card: ...


class Blanks:
    def cards(self, count: int) -> list[Card]:
        return [UNKNOWN] * count

    def card(self, fits: Callable[[Card], bool]) -> Card:
        return UNKNOWN


class RestOfDeck(Blanks):
    """For the viewer's own seat, where only the order of the deck is hidden."""

    def __init__(self, deck_list: Sequence[Card], seen: Iterable[Card], random: Random) -> None:
        self._rest = list((Counter(deck_list) - Counter(seen)).elements())
        random.shuffle(self._rest)

    def cards(self, count: int) -> list[Card]:
        return self._rest[:count]


class FromCatalogue:
    """For the opponent: any card, but more likely one like those already seen."""

    def __init__(self, catalogue: Sequence[Card], seen: Iterable[Card], random: Random) -> None:
        known = dict.fromkeys(seen)
        elements = {card.element for card in known} | {None}
        self._random = random
        self._pool = [*catalogue, *known]
        self._weights = [
            (_FAMILIAR if card.element in elements else 1) + (_FAMILIAR if card in known else 0)
            for card in self._pool
        ]

    def cards(self, count: int) -> list[Card]:
        return self._random.choices(self._pool, cum_weights=list(accumulate(self._weights)), k=count)

    def card(self, fits: Callable[[Card], bool]) -> Card:
        weights = [weight * fits(card) for card, weight in zip(self._pool, self._weights, strict=True)]
        return self._random.choices(self._pool, weights)[0] if any(weights) else UNKNOWN


def guesses(
    seen: Sequence[Iterable[Card]],
    seat: int,
    own_deck: Sequence[Card],
    catalogue: Sequence[Card],
    random: Random,
) -> list[Guess]:
    """One for each seat, given the cards of each that `seat` can see."""
    return [
        RestOfDeck(own_deck, cards, random) if index == seat else FromCatalogue(catalogue, cards, random)
        for index, cards in enumerate(seen)
    ]
