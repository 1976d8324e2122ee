"""H24: a deck that waits for an opponent is checked again, by every route into a game."""

import pytest

from cards import catalogue
from cards.decks import editing
from cards.models import Card, Deck, Format
from games.lobby import seekers
from games.models import Challenge, Game
from tests.games.lobby.seeking import seek
from tests.games.sitting import client_of, new_user, soup, start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture(params=["banned", "retired"])
def waiting(request):
    """A seeker whose deck has just become illegal, their page, and a starter deck that is still legal."""
    spoilt, legal = Deck.objects.starters().filter(game="oracion")[:2]
    user = new_user()
    path = seek(user, deck=spoilt.pk)
    card = spoilt.entries.exclude(card__in=legal.entries.values("card")).first().card
    if request.param == "banned":
        Format.objects.get(game="oracion", slug=Format.STANDARD).banned.add(card)
    else:
        catalogue.set_status([card.slug], Card.Status.RETIRED)
    return user, path, legal.pk


def test_h24_no_route_starts_a_game_with_the_deck(waiting):
    user, path, legal = waiting
    assert client_of(new_user()).post(path, {"deck": legal}).status_code == 409
    assert client_of(user).post(f"{path}computer/").url == path
    others = [new_user(), new_user()]
    for other in others:
        seek(other, deck=legal)
    assert users_of(Game.objects.get()) == others


def test_h24_the_seeker_is_told(waiting):
    user, path, _ = waiting
    challenge_id = Challenge.objects.get().pk
    assert seekers._attend({challenge_id}, set()) == {challenge_id: path}
    assert not Challenge.objects.open()
    page = soup(client_of(user).get(path, follow=True))
    assert "Your deck is no longer legal" in page.select_one(".messages").text
    assert not Challenge.objects.exists()


def test_a_ban_in_standard_leaves_a_casual_challenge_open():
    user = new_user()
    deck = editing.create(user.pk, "oracion", "Boars", {"wild-boar": 20})
    path = seek(user, "/challenges/new/", deck=deck.pk)
    Format.objects.get(game="oracion", slug=Format.STANDARD).banned.add(Card.objects.get(slug="wild-boar"))
    assert client_of(new_user()).post(path).url == Game.objects.get().get_absolute_url()


def test_h24_the_host_of_an_invitation_is_told():
    host = new_user()
    game = start_game(players=[host], decks=[["wild-boar"] * 20])
    catalogue.set_status(["wild-boar"], Card.Status.RETIRED)
    page = soup(client_of(host).get(game.get_absolute_url()))
    assert "no longer legal" in page.select_one("#notice").text
    assert not page.select("[data-invite]")
