"""Stained-glass lines as the pictures of cards."""

import gzip

import pytest
from msgspec.structs import replace

from cards import catalogue, glass
from cards.catalogue.review import problems
from cards.catalogue.shipped import load_shipped
from cards.exchange.files import FILE_KINDS
from cards.faces import render_face, stained_glass
from cards.faces.pictures import picture_url
from cards.models import Card
from cards.sets import shipped_cards
from games.lessons import LESSONS
from games.models import Game
from oracion_site.web.rate_limits import RATES, Rate
from tests.cards.exchange.helpers import exported, imported
from tests.cards.samples import GUARD, drafted, published, stored

pytestmark = pytest.mark.django_db

LINE = "glass:sword-window halo armour/red man/tan helmet sword"
KNIGHT = replace(GUARD, picture=LINE)


def test_a_line_is_served_compressed_and_to_be_kept(client):
    assert picture_url(KNIGHT) in render_face(KNIGHT)
    response = client.get(picture_url(KNIGHT), headers={"accept-encoding": "gzip"})
    assert gzip.decompress(response.content).decode() == glass.render(LINE)
    assert response["Content-Type"] == "image/svg+xml"
    assert "immutable" in response["Cache-Control"]
    assert "Cookie" not in response["Vary"]


def test_a_redrawn_kit_gives_new_addresses(monkeypatch):
    before = picture_url(KNIGHT)
    monkeypatch.setattr(stained_glass, "_kit_version", lambda: "other")
    assert picture_url(KNIGHT) != before


def test_an_upload_takes_the_place_of_a_line():
    assert "/uploads/" in picture_url(replace(KNIGHT, upload=f"{'0' * 32}.webp"))


@pytest.mark.parametrize(
    "name", ["sword", "cup-window,nothing", "cup-window:mauve", "cup-window" + "," * 100]
)
def test_a_bad_line_is_not_found(client, name):
    assert client.get(f"/pictures/glass/{name}.svg").status_code == 404


def test_h25_one_address_may_ask_for_only_so_many_pictures(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(RATES, "picture", Rate(10**9, None, 2))
    assert [client.get(picture_url(KNIGHT)).status_code for _ in range(3)] == [200, 200, 429]


def test_a_bad_line_is_named_and_shows_no_picture():
    card = replace(GUARD, picture="glass:cup-window swrod")
    assert [(problem.field, "“sword”" in problem.message) for problem in problems(card)] == [
        ("picture", True)
    ]
    assert "<img" not in render_face(card)


@pytest.mark.parametrize("extension", FILE_KINDS)
def test_a_card_file_keeps_a_line(extension):
    published(KNIGHT)
    file = exported(extension)
    published(KNIGHT, picture="owl")
    imported(extension, file)
    assert stored(GUARD).newest.picture == LINE


def test_a_typed_line_is_stored_in_its_normal_form():
    published(GUARD)
    imported("csv", f"id,picture\n{GUARD.id}, Glass: sword  Sword-window man/tan helmet halo armour/red")
    assert stored(GUARD).newest.picture == LINE


def test_an_upgrade_brings_the_glass_except_to_edited_cards_and_the_guided_game_starts(client, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(
            "cards.catalogue.shipped.shipped_cards",
            lambda game: {slug: replace(card, picture="owl") for slug, card in shipped_cards(game).items()},
        )
        load_shipped()
    edited, other = (Card.objects.get(slug=slug) for slug in LESSONS["amber"].decks[0][:2])
    catalogue.publish(drafted(edited.newest, rarity="rare", cost=6))
    load_shipped()
    assert stored(edited.newest).published.spec.picture == "owl"
    assert stored(other.newest).published.spec == shipped_cards("amber")[other.slug]
    assert "/subjects/owl.svg" in render_face(other.published.spec)

    client.post("/learn/amber/")
    pinned = catalogue.versions(Game.objects.get().cards.values())
    assert pinned[edited.slug].spec == edited.newest
    assert pinned[other.slug].spec.picture.startswith(glass.PREFIX)
