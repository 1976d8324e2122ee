"""Stand-ins for the cards that a viewer cannot see, when a state is built from a view."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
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


class _Unseen:
    """Deals the cards thought to be left in a deck, and after those any, most likely like the ones seen."""

    def __init__(
        self, rest: list[Card], catalogue: Sequence[Card], seen: Sequence[Card], random: Random
    ) -> None:
        self._rest, self._catalogue, self._seen, self._random = rest, catalogue, seen, random
        random.shuffle(rest)

    def cards(self, count: int) -> list[Card]:
        dealt, self._rest = self._rest[:count], self._rest[count:]
        if missing := count - len(dealt):
            dealt += self._any_of(self._likelihoods, missing)
        return dealt

    def card(self, fits: Callable[[Card], bool]) -> Card:
        if card := next(filter(fits, self._rest), None):
            self._rest.remove(card)
            self._random.shuffle(self._rest)  # Or the cards that did not fit would come first.
            return card
        return self._any_of({card: weight for card, weight in self._likelihoods.items() if fits(card)}, 1)[0]

    def _any_of(self, weights: dict[Card, int], count: int) -> list[Card]:
        if not weights:
            return [UNKNOWN] * count
        return self._random.choices(list(weights), list(weights.values()), k=count)

    @cached_property
    def _likelihoods(self) -> dict[Card, int]:
        elements = {card.element for card in self._seen} | {None}
        weights = {card: _FAMILIAR if card.element in elements else 1 for card in self._catalogue}
        return weights | dict.fromkeys(self._seen, 3 * _FAMILIAR)


def guesses(
    seen: Sequence[Sequence[Card]],
    seat: int,
    own_deck: Sequence[Card],
    catalogue: Sequence[Card],
    random: Random,
) -> list[Guess]:
    """One for each seat, given the cards of each that `seat` can see."""
    found: list[Guess] = []
    for index, cards in enumerate(seen):
        rest = _without(own_deck, cards)
        # The viewer's deck is the only real one known, and many bring the same starter deck. So it is
        # a guess at the opponent's too, surer with each of their cards that it has, until one that it lacks.
        fits = len(rest) + len(cards) == len(own_deck)
        alike = index == seat or (fits and random.random() > 0.5 ** (len(cards) + 1))
        found.append(_Unseen(rest if alike else [], catalogue, cards, random))
    return found


def _without(deck: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    return list((Counter(deck) - Counter(cards)).elements())
