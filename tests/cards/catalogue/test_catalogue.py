import pytest
from msgspec.structs import replace

from cards import catalogue
from cards.models import Card
from tests.cards.samples import FOX, GUARD, drafted, make_sets, published, stored

pytestmark = pytest.mark.django_db


def test_a_new_card_is_a_draft_that_players_do_not_get():
    card = drafted(FOX)
    assert (card.latest.spec, card.latest.number, card.published) == (FOX, 1, None)
    assert not Card.objects.playable().exists()


def test_a_cards_names_and_set_follow_its_newest_version():
    drafted(FOX)
    drafted(FOX, name=replace(FOX.name, cs="Lištička"))
    card = stored(FOX)
    assert (card.name_cs, card.card_set.slug) == ("Lištička", FOX.set)


def test_storing_the_same_card_again_makes_no_version():
    drafted(FOX)
    assert drafted(FOX).versions.count() == 1


def test_players_keep_the_published_version_until_the_draft_replaces_it():
    published(FOX)
    card = drafted(FOX, dice="1d6")
    assert Card.objects.playable().get().published.spec == FOX
    assert list(Card.objects.with_draft()) == [card]
    catalogue.publish(card)
    assert Card.objects.playable().get().published.spec.dice == "1d6"
    assert not Card.objects.with_draft().exists()


def test_going_back_to_what_players_have_leaves_no_draft():
    published(FOX)
    drafted(FOX, dice="1d6")
    drafted(FOX)
    assert not stored(FOX).has_draft


def test_h14_a_pinned_version_outlasts_editing_and_retiring():
    pinned = published(FOX).published_id
    published(FOX, dice="1d6")
    catalogue.set_status([FOX.id], Card.Status.RETIRED)
    assert catalogue.versions([pinned])[FOX.id].spec == FOX


def test_versions_are_read_once(django_assert_num_queries):
    ids = [published(FOX).published_id, published(GUARD).published_id]
    with django_assert_num_queries(1):
        assert catalogue.versions(ids).keys() == catalogue.versions(ids).keys() == {FOX.id, GUARD.id}


def test_many_cards_are_stored_in_few_queries(django_assert_max_num_queries):
    make_sets()
    with django_assert_max_num_queries(40):
        catalogue.store_all([replace(FOX, id=f"fox-{number}") for number in range(300)])
    assert Card.objects.filter(latest__card__slug__startswith="fox-").count() == 300
