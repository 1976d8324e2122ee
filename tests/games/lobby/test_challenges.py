from datetime import timedelta

import pytest
from django.db.models import F

from cards.models import Deck, DeckEntry
from games.lobby import challenges
from games.models import Block, Challenge, Game
from tests.games.lobby.seeking import leave, new_guest, seek
from tests.games.sitting import client_of, new_user, soup, users_of

pytestmark = pytest.mark.usefixtures("shipped")

OWN_TERMS = "/challenges/new/"


def offered_to(user):
    return [link["href"] for link in soup(client_of(user).get("/games/")).select("#offers a")]


def alert(response):
    return response.status_code, soup(response).select_one("main [role=alert]").text


@pytest.mark.parametrize(
    ("first", "second", "rated"),
    [(new_user, new_user, True), (new_user, new_guest, False), (new_guest, new_user, False)],
)
def test_a_quick_match_is_rated_between_accounts(first, second, rated):
    one, other = first(), second()
    deck = Deck.objects.starters().filter(game="oracion").last()
    waiting = seek(one, deck=deck.pk)
    path = seek(other)
    game = Game.objects.get()
    assert path == client_of(one).get(waiting)["Location"] == game.get_absolute_url()
    assert (users_of(game), game.status, game.clock, game.policy.is_rated) == (
        [one, other],
        "playing",
        "3+5",
        rated,
    )
    assert game.seats.first().deck_name == str(deck)
    assert offered_to(None) == []


def test_only_seekers_who_ask_for_the_same_game_are_paired():
    waiting = [
        seek(new_user(), OWN_TERMS, rated="on"),
        seek(new_user(), OWN_TERMS),
        seek(new_user(), game="amber"),
        seek(new_user(), clock="1d"),
    ]
    assert offered_to(None) == waiting
    seek(new_guest())
    assert not Game.objects.get().policy.is_rated
    assert offered_to(None) == [waiting[0], *waiting[2:]]
    seek(new_user())
    assert offered_to(None) == waiting[2:]


def test_a_quick_match_takes_only_standard_decks():
    user = new_user()
    deck = Deck.objects.create(game="oracion", owner=user, name_en="Squirrels")
    entries = Deck.objects.starters().filter(game="oracion").first().entries.all()
    DeckEntry.objects.bulk_create(DeckEntry(deck=deck, card=one.card, count=one.count) for one in entries)
    client = client_of(user)
    assert soup(client.get("/")).select(f"option[value={deck.pk!r}]")
    assert not soup(client_of(None).get("/")).select(f"option[value={deck.pk!r}]")

    moved = deck.entries.exclude(card__slug="red-squirrel").filter(count__gte=2).first()
    deck.entries.filter(card__slug="red-squirrel").update(count=F("count") + moved.count)
    moved.delete()
    assert not soup(client.get("/")).select(f"option[value={deck.pk!r}]")
    status, words = alert(client.post("/challenges/quick/", {"game": "oracion", "deck": deck.pk}))
    assert (status, words.startswith("Squirrels is not legal in Standard.")) == (422, True)
    assert seek(user, OWN_TERMS, deck=deck.pk).startswith("/challenges/")


def test_a_second_search_replaces_the_first():
    user = new_user()
    first, second = seek(user), seek(user)
    assert (offered_to(None), offered_to(user)) == ([second], [])
    assert alert(client_of(user).get(first)) == (410, "This challenge is no longer open.")


def test_a_seeker_who_left_is_not_paired_until_they_come_back():
    gone = new_user()
    path = seek(gone)
    leave(gone)
    assert offered_to(None) == []
    assert alert(client_of(new_user()).post(path)) == (409, "This challenge is no longer open.")
    assert seek(new_user()).startswith("/challenges/")
    assert not Game.objects.exists()
    client_of(gone).get(path)
    assert gone in users_of(Game.objects.get())


def test_a_challenge_that_was_left_long_ago_is_cleared_away():
    seek(new_user())
    Challenge.objects.update(present_until=F("created_at") - challenges.KEPT_FOR)
    user = new_user()
    seek(user)
    assert Challenge.objects.get().user == user


def test_a_banned_seeker_is_not_paired():
    user = new_user()
    path = seek(user)
    user.is_active = False
    user.save()
    assert client_of(new_user()).post(path).status_code == 409
    assert seek(new_user()).startswith("/challenges/")


def test_a_challenge_is_accepted_by_a_post_and_only_once(client):
    seeker = new_user("Ada")
    path = seek(seeker, OWN_TERMS, unlisted="on")
    assert soup(client.get(path)).h1.text == "Ada wants to play Oracion"
    client_of(seeker).post(path)
    assert not Game.objects.exists()
    assert (
        client.post(path)["Location"]
        == client.post(path)["Location"]
        == Game.objects.get().get_absolute_url()
    )
    late = client_of(new_user()).post(path)
    assert alert(late) == (409, "Somebody else has accepted this challenge.")
    assert Game.objects.get().pk not in late.text


def test_a_guest_cannot_accept_a_rated_challenge():
    refused = client_of(new_guest()).post(seek(new_user(), OWN_TERMS, rated="on"))
    assert alert(refused) == (422, "Rated games are for players with an account.")


def test_accepting_closes_ones_own_challenge():
    user = new_user()
    own = seek(user, clock="10+10")
    path = client_of(user).post(seek(new_user()))["Location"]
    assert (offered_to(None), client_of(user).get(own)["Location"]) == ([], path)


@pytest.mark.parametrize("blocker", [0, 1])
def test_h16_a_block_keeps_two_people_apart(blocker):
    pair = [new_user(), new_user()]
    Block.objects.create(user=pair[blocker], blocked=pair[1 - blocker])
    path = seek(pair[0])
    assert (offered_to(pair[1]), offered_to(None)) == ([], [path])
    assert alert(client_of(pair[1]).post(path)) == (409, "This challenge is no longer open.")
    still_waiting = seek(pair[1])
    third = new_user()
    seek(third)
    assert users_of(Game.objects.get()) == [pair[0], third]
    assert offered_to(None) == [still_waiting]


def test_the_computer_is_offered_after_a_wait():
    user = new_user()
    client, path = client_of(user), seek(user)
    Challenge.objects.update(created_at=F("created_at") + timedelta(hours=1))
    assert soup(client.get(path)).select("#computer-offer[hidden]")
    Challenge.objects.update(created_at=F("created_at") - timedelta(hours=1, seconds=15))
    button = soup(client.get(path)).select_one("#computer-offer:not([hidden]) button")
    assert client_of(new_user()).post(button["formaction"]).status_code == 409
    assert client.post(button["formaction"])["Location"] == client.post(button["formaction"])["Location"]
    game = Game.objects.get()
    assert (game.seats.last().computer, game.clock, game.policy.is_rated) == ("normal", "3+5", False)


def test_only_the_seeker_withdraws_and_only_in_time():
    user = new_user()
    path = seek(user)
    for other in (None, new_user()):
        client_of(other).post(f"{path}withdraw/")
    assert offered_to(None) == [path]
    assert client_of(user).post(f"{path}withdraw/")["Location"] == "/games/"
    assert offered_to(None) == []

    path, game = seek(user), seek(new_user())
    for too_late in ("withdraw", "computer"):
        assert client_of(user).post(f"{path}{too_late}/", follow=True).redirect_chain[-1][0] == game
