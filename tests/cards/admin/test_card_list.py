import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace

from cards import catalogue
from cards.models import Card, CardSet, Deck, DeckEntry, Format
from tests.cards.admin.helpers import act, confirm, notices, soup, url
from tests.cards.exchange.helpers import table_of
from tests.cards.samples import FOX, GUARD, drafted, published


def listed(client, **query):
    return [
        link.text
        for link in soup(client.get(url("card_changelist"), query)).select("#result_list tbody th a")
    ]


@pytest.mark.parametrize("typed", ["zlutoucka LISKA", "Žluťoučká", "ruse renard", "test-fox"])
def test_search_ignores_accents_in_every_language(editor, typed):
    published(FOX)
    published(GUARD)
    assert listed(editor, q=typed) == ["Test Fox"]


@pytest.mark.parametrize(
    "query",
    [
        {"game__exact": "oracion"},
        {"kind": "creature"},
        {"element": "fire"},
        {"changes": "draft"},
        {"do": "draw"},
        {"do": "strength"},
        {"rarity__exact": "rare"},
    ],
)
def test_filters(editor, query):
    published(FOX)
    drafted(FOX, dice="1d6")
    published(GUARD)
    assert listed(editor, **query) == listed(editor, _facets="True", **query) == ["Test Fox"]


def test_the_list_sorts_costs_as_numbers(editor):
    for cost in (10, 2, 1):
        published(GUARD, id=f"guard-{cost}", cost=cost, name=replace(GUARD.name, en=str(cost)))
    assert listed(editor, o="5") == ["1", "2", "10"]


def test_cards_are_published_and_retired_in_bulk(editor):
    published(FOX)
    cards = drafted(FOX, dice="1d6"), drafted(GUARD)
    assert "Published 2 cards" in notices(act(editor, "publish_selected", *cards))
    assert [card.published.spec.dice for card in Card.objects.playable()] == ["1d6", None]
    confirm(editor, soup(act(editor, "retire_selected", *cards)), url("card_changelist"))
    assert not Card.objects.playable().exists()


def test_one_unsound_draft_stops_a_bulk_publish(editor):
    response = act(editor, "publish_selected", drafted(FOX, dice="1d7"), drafted(GUARD))
    assert "correct these first: Test Fox" in notices(response)
    assert not Card.objects.playable().exists()


def test_the_selected_cards_can_be_exported(editor):
    published(GUARD)
    assert [row[0] for row in table_of(act(editor, "export_csv", published(FOX)).content)] == ["id", FOX.id]


@pytest.mark.slow
def test_no_list_makes_more_queries_with_2000_cards(editor):
    def fill(numbers, cards):
        made = catalogue.store_all([replace(FOX, id=f"fox-{numbers[0]}-{n}") for n in range(cards)])
        catalogue.publish_all(card.slug for card in made[::2])
        for number in numbers:
            common = {"game": FOX.game, "slug": f"n{number}", "name_en": "Name"}
            CardSet.objects.create(**common)
            Format.objects.create(**common, fewest_cards=15, most_cards=60).banned.set(made[:20])
            deck = Deck.objects.create(**common)
            DeckEntry.objects.bulk_create(DeckEntry(deck=deck, card=card) for card in made[:30])

    def queries():
        pages = [url(f"{model}_changelist") for model in ("card", "cardset", "deck", "format")]
        pages += [url("card_changelist") + "?q=fox&changes=draft"]
        pages += [url(f"{m._meta.model_name}_change", m.objects.latest("slug").pk) for m in (Deck, Format)]
        counts = []
        for page in pages:
            editor.get(page)  # Content types and versions are looked up only once.
            with CaptureQueriesContext(connection) as made:
                assert editor.get(page).status_code == 200
            counts.append(len(made))
        return counts

    fill([0], cards=2)
    few = queries()
    fill(range(1, 9), cards=2000)
    assert queries() == few
