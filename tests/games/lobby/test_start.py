"""POST /games/new/, invitations and exhibitions: what other programs rely on."""

from urllib.parse import urlsplit

import pytest
from django.contrib.auth import get_user_model
from django.core.cache import cache
from django.test import Client

from cards.models import Deck
from games.engine import RULES
from games.models import Block, Game
from oracion_site.web.rate_limits import RATES, Rate
from tests.games.sitting import client_of, new_user, soup, start_game

pytestmark = pytest.mark.usefixtures("shipped")


def invitation_of(game):
    return f"/invitations/{game.invitation}/"


@pytest.mark.parametrize("kind", RULES)
def test_two_fields_take_a_visitor_to_a_game_against_the_computer(client, kind):
    for path in ("/", "/games/", "/games/new/", "/blocks/"):
        assert client.get(path).status_code == 200
    assert not get_user_model().objects.exists()
    answer = client.post("/games/new/", {"game": kind, "opponent": "computer"})
    game = Game.objects.get()
    assert (answer.status_code, answer["Location"]) == (302, f"/games/{game.pk}/")
    assert (game.kind, game.status, game.clock, game.listed, game.policy.is_rated) == (
        kind,
        "playing",
        "none",
        True,
        False,
    )
    own, computer = game.seats.all()
    assert (own.user.is_guest, computer.computer) == (True, "normal")


@pytest.mark.parametrize("kind", RULES)
def test_only_the_host_sees_the_invitation_and_only_a_post_takes_the_seat(kind):
    host, friend, late = Client(), Client(), Client()
    path = host.post("/games/new/", {"game": kind, "opponent": "friend"})["Location"]
    game = Game.objects.get()
    invitation = urlsplit(soup(host.get(path)).select_one("[data-invite]")["data-invite"]).path
    assert game.invitation not in friend.get(path).text

    heading = soup(friend.get(invitation)).h1.text
    assert heading == f"{game.seats.first().user} invites you to play {game.get_kind_display()}"
    assert host.post(invitation)["Location"] == path
    assert (Game.objects.get().status, get_user_model().objects.count()) == ("waiting", 1)

    assert friend.post(invitation)["Location"] == friend.post(invitation)["Location"] == path
    assert Game.objects.get().status == "playing"
    assert not soup(host.get(path)).select("[data-invite]")
    refused = late.post(invitation)
    assert refused.status_code == 409
    assert soup(refused).select_one("main [role=alert]").text == "Somebody else has taken this seat."


def test_the_choices_reach_the_game():
    deck = Deck.objects.starters().filter(game="amber").last()
    choices = {"game": "amber", "deck": deck.slug, "clock": "3+5", "unlisted": "on", "rated": "on"}
    client = client_of(new_user())
    client.post("/games/new/", choices | {"opponent": "computer", "level": "hard"})
    client.post("/games/new/", choices | {"opponent": "friend"})
    against_computer, waiting = Game.objects.order_by("created_at")
    assert (against_computer.policy.is_rated, against_computer.seats.last().computer) == (False, "hard")
    assert (waiting.policy.is_rated, waiting.clock, waiting.listed) == (True, "3+5", False)
    assert waiting.seats.first().deck_name == str(deck)


@pytest.mark.parametrize("path", ["/games/new/", "/challenges/new/", "/challenges/quick/"])
def test_a_wrong_choice_is_named_and_makes_nothing(client, path):
    private = Deck.objects.create(game="amber", owner=new_user(), name_en="Secret")
    for fields, words in [
        ({"game": "chess"}, "chess is not one of"),
        ({"game": ""}, "Game: This field is required"),
        ({"clock": "9" * 40}, "Clock:"),
        ({"deck": "\0"}, "Your deck: Null"),
        ({"deck": private.pk}, "no such deck"),
    ]:
        answer = client.post(path, {"game": "amber", "opponent": "friend"} | fields)
        assert (answer.status_code, words in answer.text) == (422, True), fields
    assert (Game.objects.count(), get_user_model().objects.count()) == (0, 1)


def test_an_opponent_is_the_computer_or_a_friend(client):
    for opponent in ("", "anyone"):
        assert client.post("/games/new/", {"game": "amber", "opponent": opponent}).status_code == 422


def test_a_rated_invitation_asks_a_visitor_for_an_account(client):
    game = start_game(players=[new_user()], mode="rated")
    assert soup(client.get(invitation_of(game))).select_one(
        f"main a[href*='signup/?next={invitation_of(game)}']"
    )
    refused = client.post(invitation_of(game))
    assert (refused.status_code, "for players with an account" in refused.text) == (422, True)
    assert client_of(new_user()).post(invitation_of(game)).status_code == 302


def test_h16_an_invitation_says_why_it_refuses_someone_blocked():
    host, pest = new_user(), new_user()
    Block.objects.create(user=host, blocked=pest)
    refused = client_of(pest).post(invitation_of(start_game(players=[host])))
    assert (refused.status_code, "cannot play against" in refused.text) == (403, True)


def test_two_computers_play_when_nobody_else_does(client):
    offered = [button["formaction"] for button in soup(client.get("/games/")).select("#matches button")]
    assert offered == [f"/games/exhibition/{kind}/" for kind in RULES]
    path = client.post(offered[0])["Location"]
    assert Client().post(offered[0])["Location"] == path
    assert [one.get("href") for one in soup(client.get("/games/")).select("#matches :is(a, button)")] == [
        path
    ]


def test_every_way_to_a_new_game_is_limited(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    cache.clear()
    monkeypatch.setitem(RATES, "new-game", Rate(600, 1, 0))
    ways = "games/new games/exhibition/amber invitations/x challenges/quick challenges/new challenges/x"
    assert {client.post(f"/{way}/").status_code for way in [*ways.split(), "challenges/x/computer"]} == {429}
    assert client.get("/games/new/").status_code == 200
