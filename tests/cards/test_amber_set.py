"""What must hold of Amber's shipped sets, whatever their numbers are."""

from collections import Counter
from itertools import product

import pytest

from cards import glass
from cards.sets import shipped_cards, shipped_set
from cards.spec.amber import AMBER, ELEMENTS, KEYWORDS
from cards.spec.card import LANGUAGES, RARITIES
from cards.spec.folding import fold
from cards.spec.validation import card_problems

CARDS = list(shipped_cards("amber").values())
ALLIES = [card for card in CARDS if card.kind == "ally"]
ROWS = [row for card in CARDS for row in card.abilities]
DECKS = shipped_set("amber").decks


def cards_of(deck):
    return [shipped_cards("amber")[card_id] for card_id in Counter(deck.cards).elements()]


def is_slow(card):
    return card.kind == "ally" and card.level >= 2


def test_every_card_makes_sense():
    assert {card.id: problems for card in CARDS if (problems := card_problems(AMBER, card))} == {}


@pytest.mark.parametrize("set_slug", shipped_set("amber").set_names)
def test_each_element_has_every_kind_and_rarity_in_each_set(set_slug):
    cards = [card for card in CARDS if card.set == set_slug]
    assert len(cards) >= 75
    assert {(card.element, card.kind) for card in cards} == set(product(ELEMENTS, AMBER.kinds))
    assert {(card.element, card.rarity) for card in cards} == set(product(ELEMENTS, RARITIES))


@pytest.mark.parametrize("element", ELEMENTS)
def test_an_elements_commons_fill_a_deck_with_two_copies_of_each(element):
    commons = [card for card in CARDS if (card.element, card.rarity) == (element, "common")]
    assert 2 * len(commons) >= min(AMBER.deck_sizes)


def test_every_ally_is_of_a_shipped_tribe():
    assert [card.id for card in ALLIES if not card.tags] == []
    assert {tag for card in ALLIES for tag in card.tags} == set(AMBER.tags)


def test_a_third_of_the_allies_are_slow_and_every_deck_plays_some():
    assert 3 * sum(map(is_slow, ALLIES)) >= len(ALLIES)
    assert [deck.slug for deck in DECKS if sum(map(is_slow, cards_of(deck))) < 3] == []


def test_the_sets_use_every_trigger_effect_and_keyword():
    assert {row.when for row in ROWS} == set(AMBER.triggers)
    assert {row.do for row in ROWS} == set(AMBER.effects)
    printed = {trait for card in CARDS for trait in card.traits}
    assert printed | {row.keyword for row in ROWS if row.keyword} == set(KEYWORDS)


def test_no_id_is_also_an_oracion_card():
    assert not shipped_cards("amber").keys() & shipped_cards("oracion").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_are_short_and_cannot_be_confused_in_a_deck_list(language):
    names = [getattr(card.name, language) for card in CARDS]
    assert [name for name in names if not 0 < len(name) <= 22] == []
    assert [name for name in names if name[0].isdigit() or name[-1].isdigit()] == []
    assert len({fold(name) for name in names}) == len(CARDS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_flavour(language):
    assert [card.id for card in CARDS if not getattr(card.flavour, language)] == []


def test_every_card_has_a_picture_of_its_own_in_its_elements_window():
    for card in CARDS:
        picture = glass.parse(card.picture)
        assert (str(picture), picture.in_slot("window")[0].word) == (card.picture, f"{card.element}-window")
    assert len({card.picture for card in CARDS}) == len(CARDS)


def test_there_are_two_starter_decks_of_each_element_and_three_mixed_ones():
    elements = {deck.slug: {card.element for card in cards_of(deck)} for deck in DECKS}
    assert all(elements[element] == {element} for element in ELEMENTS)
    kinds = Counter("mixed" if len(used) > 1 else min(used) for used in elements.values())
    assert kinds == dict.fromkeys(ELEMENTS, 2) | {"mixed": 3}


def test_every_card_is_in_a_starter_deck():
    assert {card_id for deck in DECKS for card_id in deck.cards} == {card.id for card in CARDS}


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.slug)
def test_a_starter_deck_is_legal_in_standard_and_has_a_name_a_plan_and_a_cover(deck):
    assert sum(deck.cards.values()) in AMBER.deck_sizes
    assert set(deck.cards.values()) <= {1, 2, 3}
    assert deck.cover in deck.cards
    assert all(getattr(deck.name, language) for language in LANGUAGES)
    assert all(0 < len(getattr(deck.plan, language)) <= 120 for language in LANGUAGES)
