"""H24: whatever the route, a change's consequences are shown before it is made."""

from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from cards.catalogue.review import problems
from cards.models import Card, Deck, Format
from cards.sets import shipped_cards
from cards.spec.card import Ability, Words
from cards.spec.games import VOCABULARIES
from tests.cards.admin.helpers import act, confirm, errors, form_data, preview, soup, url, warnings
from tests.cards.exchange.helpers import exported, imported, planned
from tests.cards.samples import FOX, GUARD, drafted, published, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def fox(django_user_model):
    """A card that is all there is to a starter deck, and to a player's deck."""
    card = published(FOX)
    Format.objects.create(game=FOX.game, slug="open", name_en="Open", fewest_cards=15, most_cards=100)
    for owner in (None, django_user_model.objects.create_user("player")):
        deck = Deck.objects.create(game=FOX.game, slug="foxes", name_en="Foxes", owner=owner)
        deck.entries.create(card=card, count=15)
    return card


@pytest.mark.parametrize(
    "ask",
    [
        lambda client, card: soup(client.get(url("card_retire", card.pk))),
        lambda client, card: soup(client.post(url("card_retire", card.pk))),
        lambda client, card: soup(act(client, "retire_selected", card)),
        lambda client, card: preview(client, b"id,status\ntest-fox,retired"),
    ],
    ids=["link", "post", "action", "import"],
)
def test_h24_retiring_first_names_the_decks_that_it_stops(editor, fox, ask):
    page = ask(editor, fox)
    assert "“Foxes” could no longer be played in Open" in warnings(page)
    assert "1 deck of players" in warnings(page)
    assert stored(FOX).status == "published"


def test_h24_a_confirmation_holds_only_for_what_was_shown(editor, fox):
    address = url("card_retire", fox.pk)
    page = soup(editor.get(address))
    Deck.objects.create(game=FOX.game, slug="more", name_en="More").entries.create(card=fox, count=15)
    again = soup(confirm(editor, page, address))
    assert "“More”" in warnings(again)
    assert stored(FOX).status == "published"
    confirm(editor, again, address)
    assert stored(FOX).status == "retired"


def test_h24_an_edit_that_stops_a_starter_deck_is_asked_about(editor, fox):
    address, data = url("card_change", fox.pk), form_data(FOX, based_on=1, traits=["ex"], _publish="")
    page = soup(editor.post(address, data))
    assert "“Foxes”" in warnings(page)
    assert stored(FOX).newest == FOX
    editor.post(address, data | {"_publish": page.find("button", string="Publish anyway")["value"]})
    assert stored(FOX).published.spec.traits == ("ex",)


@pytest.mark.parametrize("name", ["Test Fox", "test-FOX", "Zlutoucka liska"])
def test_h24_a_name_that_is_taken_is_named_by_every_route(editor, fox, name):
    twin = drafted(FOX, id="twin", name=Words(name))
    pages = [
        soup(editor.post(url("card_change", twin.pk), form_data(twin.newest, based_on=1, _publish=""))),
        soup(act(editor, "publish_selected", twin)),
        preview(editor, b"id,status\ntwin,published"),
    ]
    for page in pages:
        assert "twin and test-fox would share the name" in warnings(page)
    assert Card.objects.playable().count() == 1


def test_a_name_is_free_in_the_other_game_and_once_its_card_is_retired():
    published(FOX)
    drafted(GUARD, name=FOX.name)
    drafted(FOX, id="heir")
    rows = "id,status\ntest-guard,published\nheir,published\ntest-fox,retired"
    assert planned("csv", rows).warnings == []


def test_h24_an_older_export_names_the_work_that_it_would_undo(editor, fox):
    old = exported("csv").replace(b"Renard", b"Goupil")
    editor.post(url("card_change", fox.pk), form_data(FOX, based_on=1, dice="1d6", _publish=""))
    (warning,) = planned("csv", old).warnings
    assert "undoes version 2 by editor" in warning
    assert f"goes back to dice “{FOX.dice}”." in warning
    assert planned("csv", exported("csv").replace(b"Renard", b"Goupil")).warnings == []


def test_undone_work_is_dated_in_the_editors_time_zone(fox):
    old = exported("csv")
    published(FOX, dice="1d6")
    fox.versions.update(created_at=datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    with timezone.override("Europe/Prague"):
        assert "of 02 Mar 2026" in planned("csv", old).warnings[0]


def test_h24_an_older_export_does_not_bring_back_a_retired_card_unsaid(fox):
    old = exported("json")
    imported("csv", "id,status\ntest-fox,retired")
    assert planned("json", old).warnings == ["“Test Fox” is retired, and would be back in play."]


def test_h24_a_draft_that_keeps_the_old_value_is_named(fox):
    drafted(FOX, rarity="common")
    (warning,) = planned("csv", exported("csv").replace(FOX.dice.encode(), b"1d20", 1)).warnings
    assert f"its draft keeps dice “{FOX.dice}”" in warning
    assert planned("csv", exported("csv").replace(FOX.dice.encode(), b"1d20")).warnings == []


def test_a_published_row_that_is_set_to_draft_is_told_how_to_withdraw_the_card(editor, fox):
    page = preview(editor, exported("csv").replace(b"published", b"draft"))
    assert "stays published" in warnings(page)
    assert "says already" not in page.text
    assert planned("csv", "id,dice\ntest-fox,1d6").warnings == []


def test_a_subject_under_an_upload_is_named(monkeypatch):
    monkeypatch.setattr("cards.catalogue.review.upload_exists", lambda name: True)
    published(FOX, upload="0" * 32 + ".webp")
    assert "hides the new subject" in planned("csv", "id,picture\ntest-fox,owl").warnings[0]


def test_h24_the_command_warns_and_asks_at_a_terminal(fox, tmp_path, capsys, monkeypatch):
    (file := tmp_path / "cards.csv").write_text("id,status\ntest-fox,retired")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: "n")
    with pytest.raises(CommandError, match="Nothing was imported"):
        call_command("import_cards", file)
    assert "“Foxes”" in capsys.readouterr().err
    assert stored(FOX).status == "published"
    call_command("import_cards", file, "--noinput")
    assert stored(FOX).status == "retired"


@pytest.mark.parametrize(
    ("card", "row"),
    [
        (GUARD, Ability("strike", "damage", "facing", "unopposed", 1)),
        (GUARD, Ability("strike", "damage", "all-allies", "target-outmatched", 1, element="coin")),
        (FOX, Ability("always", "strength", "own-creature", "own-is-leaf", 1)),
        (FOX, Ability("always", "strength", "enemy-creature", "enemy-is-leaf", 1, element="dark")),
        (FOX, Ability("always", "strength", "enemy-creature", "advantage", 1, element="water")),
        (FOX, Ability("always", "strength", "own-creature", "no-deaths", 1, "own-deaths")),
    ],
)
def test_h24_an_ability_that_can_never_apply_is_refused(editor, card, row):
    draft = drafted(card, abilities=(row,))
    page = soup(editor.post(url("card_change", draft.pk), form_data(draft.newest, based_on=1, _publish="")))
    assert "never apply" in errors(page)["ability_1_if"]
    assert "correct these first" in act(editor, "publish_selected", draft).text
    assert "never apply" in preview(editor, exported("csv").replace(card.id.encode(), b"copy")).text
    assert not Card.objects.playable().exists()


def test_h24_publishing_warns_of_a_tag_that_no_card_has(editor):
    row = Ability("always", "strength", "own-creature", "enemy-is", 2, if_filter="not-pirat")
    hunter = drafted(FOX, abilities=(row,))
    page = soup(act(editor, "publish_selected", hunter))
    assert "“Test Fox” asks for the tag “pirat”, which no card has" in warnings(page)
    assert stored(FOX).status == "draft"

    published(FOX, id="test-pirate", name=Words("Pirate"), tags=("pirat",))
    assert "asks for the tag" not in warnings(soup(act(editor, "publish_selected", hunter)))


@pytest.mark.parametrize("game", VOCABULARIES)
def test_every_shipped_card_passes_the_review(game):
    assert [slug for slug, card in shipped_cards(game).items() if problems(card)] == []
