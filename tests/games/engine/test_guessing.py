from collections import Counter
from random import Random

from cards.spec.card import CardSpec
from games.engine.card import Card
from games.engine.guessing import guesses

OAK, FERN, CARP, RAGE = (Card(CardSpec(id=name, kind="creature")) for name in ("oak", "fern", "carp", "rage"))
DECK = [OAK] * 6 + [FERN] * 2


def hidden(seat, seen, count, seed):
    """What seat 0 takes that seat's hidden cards for."""
    return guesses([seen, seen], 0, DECK, [CARP, RAGE], Random(seed))[seat].cards(count)


def test_ones_own_hidden_cards_are_the_rest_of_ones_deck_in_any_order():
    orders = {tuple(hidden(0, [OAK, FERN], 6, seed)) for seed in range(20)}
    assert len(orders) > 3
    assert all(Counter(order) == {OAK: 5, FERN: 1} for order in orders)


def test_the_opponent_is_taken_to_have_the_same_deck_as_more_of_it_shows():
    def share(seen):
        return sum(
            Counter(hidden(1, seen, 8 - len(seen), seed) + seen) == Counter(DECK) for seed in range(100)
        )

    assert 30 < share([]) < 70
    assert share([OAK] * 5) > 90


def test_one_card_from_another_deck_ends_that_guess():
    cards = {card for seed in range(20) for card in hidden(1, [OAK, OAK, OAK, CARP], 4, seed)}
    assert cards == {OAK, CARP, RAGE}
