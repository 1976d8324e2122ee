import pytest

from cards import catalogue
from cards.views.common import CARDS_A_PAGE
from tests.cards.deck_helpers import entry, make_deck, page, publish, publish_many, retire, shown, text
from tests.cards.samples import FOX, published

EVERY_CARD = ["red-squirrel", "grizzly-bear-ex", "carp", "nudge", "squire", "giant"]


@pytest.mark.parametrize(
    ("query", "cards"),
    [
        ("", EVERY_CARD),
        ("q=RUDA", ["red-squirrel"]),
        ("q=medvěd", ["grizzly-bear-ex"]),
        ("q=roux+ecureuil", ["red-squirrel"]),
        ("q=flying", ["squire"]),
        ("q=secret", []),
        ("q=d20", ["grizzly-bear-ex"]),
        ("game=amber", ["squire", "giant"]),
        ("kind=action", ["nudge"]),
        ("element=water", ["carp"]),
        ("rarity=rare", ["grizzly-bear-ex"]),
        ("keyword=ex", ["grizzly-bear-ex"]),
        ("game=amber&cost=7", ["giant"]),
        ("game=amber&order=name", ["giant", "squire"]),
        ("element=leaf&order=strength", ["grizzly-bear-ex", "red-squirrel"]),
        ("game=chess&kind=%00&cost=x&order=y&page=-1&q=%00", EVERY_CARD),
    ],
)
def test_the_gallery_finds_published_cards(client, query, cards):
    assert shown(client.get(f"/cards/?{query}")) == cards


def test_a_draft_of_a_published_card_shows_nowhere(client):
    catalogue.store(entry("carp", "Koi", element="fire"))
    assert shown(client.get("/cards/?q=koi")) == shown(client.get("/cards/?element=fire")) == []
    assert text(client.get("/cards/carp/"), "h1") == "Carp"
    assert client.get("/cards/secret/").status_code == 404


def test_a_retired_card_leaves_the_gallery_but_keeps_its_page(client):
    retire("carp")
    assert "carp" not in shown(client.get("/cards/"))
    assert "withdrawn from play" in text(client.get("/cards/carp/"))


def test_pages_keep_the_search(client):
    publish_many(CARDS_A_PAGE + 1)
    following = page(client.get("/cards/?q=card")).select_one("[rel=next]")["href"]
    assert len(shown(client.get(f"/cards/{following}"))) == 1


def test_a_cards_page_names_starter_decks_but_not_other_players(client, stranger):
    make_deck({"carp": 2}, name="Pond")
    make_deck({"carp": 1}, stranger.session["_auth_user_id"], "Theirs", shared=True)
    assert text(client.get("/cards/carp/"), ".card-uses") == "2× Pond · starter deck"
    assert "Theirs" in text(stranger.get("/cards/carp/"), ".card-uses")


def test_keywords_are_explained_on_the_card_and_in_the_glossary(client):
    meaning = text(client.get("/cards/squire/"), ".card-glossary dd")
    assert meaning in text(client.get("/keywords/"), "#amber")


@pytest.mark.parametrize("dice", ["d20", "2k20"])
def test_dice_are_found_as_a_czech_player_may_write_them(client, dice):
    assert shown(client.get(f"/cards/?q={dice}", headers={"Accept-Language": "cs"})) == ["grizzly-bear-ex"]


def test_a_tool_is_found_under_each_type_that_it_fits(client):
    publish("feather", kind="tool", fits=("light", "water"))
    assert shown(client.get("/cards/?element=light")) == ["feather"]
    assert shown(client.get("/cards/?element=water")) == ["carp", "feather"]


def test_switching_game_keeps_the_search_but_not_the_page(client):
    link = page(client.get("/cards/?q=gi&page=2&game=oracion")).select_one("[data-game=amber]")["href"]
    assert link == "?q=gi&game=amber"


def test_cards_are_found_by_set_and_by_tag(client):
    published(FOX, tags=("sly-folk",))
    for query in f"set={FOX.set}", "q=sly+folk":
        assert shown(client.get(f"/cards/?{query}")) == [FOX.id]
