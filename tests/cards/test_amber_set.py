"""What must hold of Amber's shipped set, whatever its numbers are."""

from itertools import product

import pytest

from cards import glass
from cards.sets import shipped_cards, shipped_set
from cards.spec.amber import AMBER, ELEMENTS, KEYWORDS
from cards.spec.card import LANGUAGES, RARITIES
from cards.spec.folding import fold
from cards.spec.validation import card_problems

CARDS = list(shipped_cards("amber").values())
ROWS = [row for card in CARDS for row in card.abilities]
DECKS = shipped_set("amber").decks


def test_every_card_makes_sense():
    assert {card.id: problems for card in CARDS if (problems := card_problems(AMBER, card))} == {}


def test_each_element_has_every_kind_and_rarity():
    assert len(CARDS) >= 80
    assert {(card.element, card.kind) for card in CARDS} == set(product(ELEMENTS, AMBER.kinds))
    assert {(card.element, card.rarity) for card in CARDS} == set(product(ELEMENTS, RARITIES))


def test_the_set_uses_every_trigger_effect_and_keyword():
    assert {row.when for row in ROWS} == set(AMBER.triggers)
    assert {row.do for row in ROWS} == set(AMBER.effects)
    assert {trait for card in CARDS for trait in card.traits} == set(KEYWORDS)


def test_no_id_is_also_an_oracion_card():
    assert not shipped_cards("amber").keys() & shipped_cards("oracion").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_are_short_and_cannot_be_confused_in_a_deck_list(language):
    names = [getattr(card.name, language) for card in CARDS]
    assert [name for name in names if not 0 < len(name) <= 22] == []
    assert [name for name in names if name[0].isdigit() or name[-1].isdigit()] == []
    assert len({fold(name) for name in names}) == len(CARDS)


def test_most_cards_have_flavour_and_then_in_every_language():
    flavours = [[getattr(card.flavour, language) for language in LANGUAGES] for card in CARDS]
    assert [texts for texts in flavours if any(texts) and not all(texts)] == []
    assert sum(map(all, flavours)) > len(CARDS) / 2


def test_every_card_has_a_picture_of_its_own_in_its_elements_window():
    for card in CARDS:
        picture = glass.parse(card.picture)
        assert (str(picture), picture.in_slot("window")[0].word) == (card.picture, f"{card.element}-window")
    assert len({card.picture for card in CARDS}) == len(CARDS)


def test_the_starter_decks_are_the_elements_and_hold_every_card():
    assert [deck.slug for deck in DECKS] == list(ELEMENTS)
    for deck in DECKS:
        assert set(deck.cards) == {card.id for card in CARDS if card.element == deck.slug}


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.slug)
def test_a_starter_deck_is_legal_in_standard_and_has_a_name_and_a_cover(deck):
    assert sum(deck.cards.values()) in AMBER.deck_sizes
    assert set(deck.cards.values()) <= {1, 2, 3}
    assert deck.cover in deck.cards
    assert all(getattr(deck.name, language) for language in LANGUAGES)
