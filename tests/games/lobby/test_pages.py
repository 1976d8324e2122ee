"""The pages on the way to a table act once, keep what was chosen, and lead somewhere."""

from copy import deepcopy
from uuid import uuid4

import pytest
from django.contrib.auth import get_user_model
from django.test import Client

from games import play
from games.models import Challenge, Game
from tests.games.lobby.seeking import seek
from tests.games.sitting import client_of, entrant, new_user, soup, start_game, starter

pytestmark = pytest.mark.usefixtures("shipped")


def in_czech(client, answer):
    """The page that the answer's language button leads to."""
    onward = soup(answer).select_one(".languages [name=next]")["value"]
    action = soup(answer).select_one(".languages")["action"]
    return client.post(action, {"language": "cs", "next": onward}, follow=True)


def choices(answer):
    page = soup(answer)
    selected = [option["value"] for option in page.select("main option[selected]")]
    return page.select_one("[name=game]")["value"], selected, bool(page.select("[name=unlisted][checked]"))


@pytest.mark.parametrize("form", ["new game", "lesson", "quick match", "challenge", "accept", "invitation"])
def test_h18_a_visitors_double_click_makes_one_guest_and_one_game(client, form):
    page, address = {
        "new game": lambda: ("/rules/amber/", "/games/new/"),
        "lesson": lambda: ("/", "/learn/amber/"),
        "quick match": lambda: ("/games/", "/challenges/quick/"),
        "challenge": lambda: ("/games/new/", "/challenges/new/"),
        "accept": lambda: (seek(new_user()),) * 2,
        "invitation": lambda: (f"/invitations/{start_game(players=[new_user()]).invitation}/",) * 2,
    }[form]()
    forms = soup(client.get(page)).select("main form[data-takes-seat]")
    assert {len(one.select("[name=idempotency_key]")) for one in forms} == {1}
    twin, users = Client(), get_user_model().objects.count()
    twin.cookies = deepcopy(client.cookies)
    fields = {"game": "amber", "opponent": "computer", "idempotency_key": uuid4().hex}
    assert twin.post(address, fields).url == client.post(address, fields).url
    assert get_user_model().objects.count() == users + 1
    assert Game.objects.count() + Challenge.objects.untaken().count() == 1


@pytest.mark.parametrize(
    "address", ["/challenges/new/", "/challenges/quick/", "/challenges/gone/computer/", "{table}move/"]
)
def test_h20_a_refusal_leaves_a_page_whose_language_buttons_work(address):
    user = new_user()
    table, client = start_game(players=[user, "easy"]).get_absolute_url(), client_of(user)
    refused = client.post(address.format(table=table), {"game": "amber", "deck": "gone"})
    assert refused.status_code in (409, 422)
    again = in_czech(client, refused)
    assert (again.status_code, soup(again).html["lang"]) == (410 if "gone" in address else 200, "cs")


def test_h20_a_refused_challenge_keeps_its_choices_in_another_game_or_language(client):
    fields = {"game": "amber", "deck": "gone", "clock": "1d", "level": "hard", "unlisted": "on"}
    refused = client.post("/challenges/new/", fields)
    other_game = client.get(soup(refused).select_one(".game-switch a")["href"])
    assert choices(other_game) == ("oracion", ["1d", "hard"], True)
    assert choices(in_czech(client, refused)) == ("amber", ["1d", "hard"], True)


def test_a_waiting_table_gives_its_host_the_invitation_and_tells_others_to_ask_for_it(client):
    host = new_user("Ada")
    game = start_game(players=[host])
    own = soup(client_of(host).get(game.get_absolute_url()))
    assert own.select_one("#copy-link")["data-copy"] == own.select_one("[data-invite]")["data-invite"]
    watched = client.get(game.get_absolute_url()).text
    assert "ask Ada for the invitation" in watched
    assert game.invitation not in watched


def test_h19_the_new_game_page_lists_the_present_decks_after_back(client):
    assert "no-store" in client.get("/games/new/")["Cache-Control"]


def test_fair_dice_says_when_randomness_came_too_late():
    late, plain = new_user(), new_user()
    deck = starter("oracion")
    game = play.create_game("oracion", [entrant(late, deck, adds_randomness=True), entrant(plain, deck)])

    def fair_dice(user):
        return soup(client_of(user).get(game.get_absolute_url())).select_one("#seed")

    assert not fair_dice(late).select("[data-too-late]")
    Game.objects.update(expires_at=game.created_at)
    play.settle(game.pk)
    play.add_randomness(game.pk, late.pk, "abc")
    assert [bool(fair_dice(user).select("[data-too-late]")) for user in (late, plain)] == [True, False]
    play.concede(game.pk, late.pk)
    assert [row.text for row in fair_dice(None).select("dd")[2:]] == [
        "It came too late for the deal.",
        "None was added.",
    ]


def test_h19_back_after_withdrawing_leads_the_seeker_to_the_lobby():
    user = new_user()
    path, client = seek(user), client_of(user)
    client.post(f"{path}withdraw/")
    assert client.get(path)["Location"] == "/games/"
    assert Client().get(path).status_code == 410
