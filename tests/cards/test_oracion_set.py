"""What must hold of Oracion's shipped sets, whatever their numbers are."""

import json
from collections import Counter
from pathlib import Path

import pytest

from cards.faces.pictures import subjects
from cards.sets import shipped_cards, shipped_set
from cards.spec.card import LANGUAGES, RARITIES, Words
from cards.spec.folding import fold
from cards.spec.legality import Limits, advice, faults
from cards.spec.oracion import ORACION, TRAITS, TYPES
from cards.spec.validation import card_problems

BY_ID = shipped_cards("oracion")
CARDS = list(BY_ID.values())
DECKS = shipped_set("oracion").decks
STANDARD = Limits(ORACION.deck_sizes[0], ORACION.deck_sizes[-1], most_copies=3)


def test_every_card_makes_sense():
    assert {card.id: problems for card in CARDS if (problems := card_problems(ORACION, card))} == {}


def test_every_kind_comes_in_every_rarity_and_every_type_has_an_ex():
    assert len(CARDS) >= 150
    for kind in ORACION.kinds:
        assert {card.rarity for card in CARDS if card.kind == kind} == set(RARITIES)
    assert {card.element for card in CARDS if "ex" in card.traits} == set(TYPES)


def test_the_set_uses_every_trigger_effect_target_and_trait():
    rows = [row for card in CARDS for row in card.abilities]
    assert {row.when for row in rows} == set(ORACION.triggers)
    assert {row.do for row in rows} == set(ORACION.effects)
    assert {row.target for row in rows} == set(ORACION.targets)
    assert {trait for card in CARDS for trait in card.traits} == set(TRAITS)


def test_the_rulebooks_two_cards_are_in_the_first_starter_deck():
    squirrel, bear = BY_ID["red-squirrel"], BY_ID["grizzly-bear-ex"]
    assert squirrel.name == Words("Red Squirrel", "Rudá veverka", "Écureuil roux")
    assert bear.name == Words("Grizzly Bear ex", "Medvěd grizzly ex", "Grizzly ex")
    assert (squirrel.element, bear.element, bear.traits) == ("leaf", "leaf", ("ex",))
    assert {squirrel.id, bear.id} <= min(DECKS, key=lambda deck: deck.slug).cards.keys()


def test_a_name_in_any_language_means_one_card():
    meanings = {}
    for card in CARDS:
        for name in (getattr(card.name, language) for language in LANGUAGES):
            assert 0 < len(name) <= 22
            assert name == name.strip("0123456789")
            assert meanings.setdefault(fold(name), card.id) == card.id


def test_most_cards_have_flavour_and_none_in_only_some_languages():
    translated = [sum(bool(getattr(card.flavour, language)) for language in LANGUAGES) for card in CARDS]
    assert set(translated) <= {0, len(LANGUAGES)}
    assert translated.count(0) < len(CARDS) / 2


def test_every_card_has_a_picture_of_its_own():
    assert [card.picture for card in CARDS if card.picture not in subjects()] == []
    assert len({card.picture for card in CARDS}) == len(CARDS)


def test_the_starter_decks_hold_every_card():
    assert len(DECKS) >= 10
    assert {card for deck in DECKS for card in deck.cards} == BY_ID.keys()


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.slug)
def test_a_starter_deck_is_legal_in_standard_and_draws_no_warning(deck):
    cards = [(BY_ID[card], count) for card, count in deck.cards.items()]
    assert faults("oracion", cards, STANDARD) == []
    assert advice("oracion", cards) == []
    assert deck.cover in deck.cards
    assert all(getattr(text, language) for text in (deck.name, deck.plan) for language in LANGUAGES)


def test_every_type_is_most_of_some_starter_deck():
    at_home = set()
    for deck in DECKS:
        types = Counter(filter(None, (BY_ID[card].element for card in Counter(deck.cards).elements())))
        at_home |= {each for each, count in types.items() if count > types.total() / 2}
    assert at_home == set(TYPES)


def test_a_deck_of_the_first_release_stays_legal():
    """Legality depends only on a card's id, its kind and whether it is an ex."""
    released = json.loads((Path(__file__).parents[1] / "releases/1.0.0/cards.json").read_bytes())["cards"]
    before = {
        card["id"]: (card["kind"], "ex" in card.get("traits", ()))
        for card in released
        if card["set"] == "wild-arena" and "upload" not in card  # That one was made by staff.
    }
    assert len(before) > 80
    assert before.items() <= {card.id: (card.kind, "ex" in card.traits) for card in CARDS}.items()
