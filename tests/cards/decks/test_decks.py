import pytest
from django.contrib.auth import get_user_model
from django.utils import translation

from cards import catalogue, decks
from cards.models import Card, Format
from tests.cards.deck_helpers import counts, entry, make_deck, publish, retire, small_catalogue


@pytest.fixture
def open_format(db):
    small_catalogue()
    return Format.objects.get(game="oracion", slug="open")


def test_h14_a_retired_card_flags_the_deck_and_stays_in_it(open_format):
    deck = make_deck({"carp": 14, "nudge": 1})
    assert decks.problems(deck, open_format) == []
    publish("nudge", "Shove", kind="action")
    retire("nudge")
    assert decks.problems(deck, open_format) == [
        "Shove has been withdrawn from play. Replace it with another card."
    ]
    assert counts(deck) == {"carp": 14, "nudge": 1}


def test_drafts_are_neither_legal_nor_shown(open_format):
    deck = make_deck({"carp": 15, "secret": 1})
    catalogue.store(entry("carp", "Koi"))
    assert [(version.name, count) for version, count in decks.contents(deck)] == [("Carp", 15)]
    assert len(decks.problems(deck, open_format)) == 1


def test_problems_are_in_the_readers_language(open_format):
    open_format.banned.add(Card.objects.get(slug="red-squirrel"))
    with translation.override("cs"):
        assert decks.problems(make_deck({"red-squirrel": 3}), open_format) == [
            "Balíček má 3 karty a potřebuje aspoň 15.",
            "Karta Rudá veverka je v tomto formátu zakázaná.",
        ]


def test_playable_decks_are_ones_own_and_then_the_starters(open_format, django_assert_num_queries):
    me, other = (get_user_model().objects.create(username=name).pk for name in ("me", "other"))
    starter, mine = make_deck({"carp": 15}, name="A"), make_deck({"carp": 15}, me, "B")
    make_deck({"carp": 14}, me, "Too small")
    make_deck({"carp": 15}, other, "Theirs", shared=True)
    make_deck({"squire": 20}, me, "Other game", "amber")
    with django_assert_num_queries(4):
        assert decks.playable_decks(me, "oracion", open_format) == [mine, starter]
    assert decks.playable_decks(None, "oracion", open_format) == [starter]
