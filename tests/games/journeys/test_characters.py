"""Opponents in the admin site, and in a plain game."""

import pytest
from django.contrib.auth.models import Group

from cards.catalogue.editors import EDITORS_GROUP
from games.journeys.characters import load_shipped_cast
from games.journeys.models import Opponent, StartingDeck
from games.models import Seat
from tests.games.journeys.travelling import Traveller
from tests.games.sitting import client_of, new_user, soup


@pytest.fixture
def editor(cast):
    user = new_user(is_staff=True)
    user.groups.add(Group.objects.get(name=EDITORS_GROUP))
    return client_of(user)


def address(stored, action="change"):
    return f"/admin/journeys/{stored._meta.model_name}/{stored.pk}/{action}/"


def fields_of(response):
    form = soup(response).select_one("#content form")
    fields = {each["name"]: each.get("value", "") for each in form.select("input[name]:not([type=submit])")}
    fields |= {each["name"]: each.text[1:] for each in form.select("textarea")}
    fields |= {each["name"]: each.select_one("[selected]")["value"] for each in form.select("select")}
    return fields | {"in_use": "on"}


def save(client, stored, **changes):
    return client.post(address(stored), fields_of(client.get(address(stored))) | changes)


def errors(response):
    return " ".join(each.text for each in soup(response).select(".errorlist"))


def test_an_edited_opponent_is_met_on_new_journeys_and_outlasts_an_upgrade(editor):
    pip = Opponent.objects.get(slug="pip")
    assert save(editor, pip).status_code == 302
    assert Opponent.objects.get(pk=pip.pk, as_shipped=True).spec == pip.spec
    save(editor, pip, name_en="<b>Pip</b>", deck_list="15 Wild Boar")
    load_shipped_cast()
    Opponent.objects.exclude(pk=pip.pk).update(in_use=False)
    traveller = Traveller().set_out()
    assert traveller.page().select_one(".map .name").text == "<b>Pip</b>"
    assert traveller.sit_down().seats.get(index=1).deck == ["wild-boar"] * 15


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"deck_list": "15 No Such Thing"}, "No Such Thing"),
        ({"deck_list": "3 Wild Boar"}, "15"),
        ({"portrait": "glass:cup-window gnome"}, "no part called “gnome”"),
        ({"in_play_list": "Wild Boar"}, "Buildings or Artefacts"),
        ({"in_play_list": "4 Woodland Hut"}, "at most 3"),
        ({"in_play_list": "", "rank": "4"}, "A boss starts"),
    ],
)
def test_an_opponent_that_could_not_be_met_is_refused(editor, changes, said):
    pip = Opponent.objects.get(slug="pip")
    assert said in errors(save(editor, pip, **changes))
    assert Opponent.objects.get(pk=pip.pk).spec == pip.spec


def test_staff_add_opponents_and_can_delete_only_those(editor):
    pip = Opponent.objects.get(slug="pip")
    fields = fields_of(editor.get(address(pip))) | {"game": "oracion"}
    assert "is taken" in errors(editor.post("/admin/journeys/opponent/add/", fields | {"slug": "pip"}))
    editor.post("/admin/journeys/opponent/add/", fields | {"slug": "twin"})
    twin = Opponent.objects.get(slug="twin")
    assert (twin.cards, twin.in_play) == (pip.cards, pip.in_play)
    assert [editor.get(address(each, "delete")).status_code for each in (pip, twin)] == [403, 200]


def test_h24_staff_are_asked_before_a_rare_start_or_the_last_deck_goes(editor):
    deck = StartingDeck.objects.filter(game="oracion").first()
    assert "these are not: Phoenix" in errors(save(editor, deck, deck_list="15 Phoenix"))
    StartingDeck.objects.exclude(pk=deck.pk).update(in_use=False)
    assert "nobody could set out" in errors(save(editor, deck, in_use=""))


def test_a_plain_game_can_be_against_a_character_with_its_deck_and_no_handicap(cast, client):
    offered = soup(client.get("/games/new/?game=amber")).select("[name=character]")
    assert len(offered) == Opponent.objects.filter(game="amber").count() + 1
    boss = Opponent.objects.get(slug=offered[-1]["value"])
    fields = {"game": "amber", "opponent": "computer", "level": "hard", "character": boss.slug}
    assert "does not play this game" in soup(client.post("/games/new/", fields | {"game": "oracion"})).text
    client.post("/games/new/", fields)
    seat = Seat.objects.get(index=1)
    assert (str(seat), seat.computer, seat.deck, seat.in_play) == (
        boss.name_en,
        "hard",
        boss.spec.card_ids,
        [],
    )
