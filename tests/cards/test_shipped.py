import pytest
from django.contrib.auth.models import Group, Permission
from msgspec.structs import replace

from cards import catalogue
from cards.catalogue.editors import EDITORS_GROUP
from cards.catalogue.review import problems
from cards.catalogue.shipped import load_shipped
from cards.models import Card, CardVersion, Deck, Format
from cards.sets import ShippedSet, StarterDeck, shipped_cards
from cards.spec.card import Words
from cards.spec.games import VOCABULARIES
from tests.cards.samples import FOX, GUARD, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(monkeypatch):
    """Start a release of the site that ships these cards, and a starter deck with so many of the first."""

    def release(fox=FOX, copies=15):
        deck = StarterDeck("foxes", Words("Foxes"), FOX.id, {FOX.id: copies})
        sets = {
            "oracion": ShippedSet(FOX.set, Words("Woods"), [deck]),
            "amber": ShippedSet(GUARD.set, Words("Depths"), []),
        }
        monkeypatch.setattr("cards.catalogue.shipped.shipped_set", sets.get)
        monkeypatch.setattr(
            "cards.catalogue.shipped.shipped_cards",
            {"oracion": {FOX.id: fox}, "amber": {GUARD.id: GUARD}}.get,
        )
        load_shipped()

    release()
    return release


def test_every_shipped_card_is_published_and_could_be_saved_in_the_studio(shipped):
    cards = [card for game in VOCABULARIES for card in shipped_cards(game).values()]
    assert {card.published.spec for card in Card.objects.playable()} == set(cards)
    assert {card.id: found for card in cards if (found := problems(card))} == {}


def test_a_second_start_changes_nothing(release):
    release()
    assert (CardVersion.objects.count(), Deck.objects.count(), Format.objects.count()) == (2, 1, 4)


def test_an_upgrade_updates_what_staff_have_left_alone(release):
    release(replace(FOX, dice="1d6"), copies=16)
    assert stored(FOX).published.spec.dice == "1d6"
    assert Deck.objects.get().entries.get().count == 16


def test_an_upgrade_leaves_what_staff_have_edited(release):
    catalogue.store(replace(FOX, dice="1d20"))
    Deck.objects.update(as_shipped=False)
    Format.objects.update(most_copies=2)
    release(replace(FOX, dice="1d6"), copies=16)
    assert (stored(FOX).published.spec.dice, stored(FOX).latest.spec.dice) == (FOX.dice, "1d20")
    assert Deck.objects.get().entries.get().count == 15
    assert set(Format.objects.values_list("most_copies", flat=True)) == {2}


def test_a_retired_card_stays_retired(release):
    catalogue.set_status([FOX.id], Card.Status.RETIRED)
    release(replace(FOX, dice="1d6"))
    assert stored(FOX).status == Card.Status.RETIRED


def test_a_deleted_starter_deck_does_not_come_back(release):
    Deck.objects.get().delete()
    release()
    assert not Deck.objects.exists()


def test_the_editors_group_has_the_studio_and_nothing_else(release):
    group = Group.objects.get(name=EDITORS_GROUP)
    group.permissions.add(Permission.objects.get(codename="change_user"))
    release()
    models = set(group.permissions.values_list("content_type__model", flat=True))
    assert models - {"balancereport", "opponent", "startingdeck"} == {"card", "cardset", "deck", "format"}
    assert not group.permissions.filter(codename="delete_card").exists()
