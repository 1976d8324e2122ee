"""How long an offer of a rematch stands, and which decks it deals."""

import pytest

from cards.decks import editing
from cards.models import Deck
from games import play
from games.models import Game, Rating
from tests.games.lobby.seeking import seek
from tests.games.sitting import HTMX, both_move, client_of, new_user, soup, start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped", "time")


@pytest.fixture
def offered():
    """A finished game, the player whose page has offered a rematch, and the other."""
    game = start_game()
    one, other = users_of(game)
    play.concede(game.pk, one.pk)
    button = page_of(one, game).select_one("#rematch")
    client_of(one).post(button["formaction"], {button["name"]: button["value"]})
    return game, one, other


def page_of(user, game):
    return soup(client_of(user).get(game.get_absolute_url()))


def test_h22_an_offer_is_withdrawn_by_its_owner_alone(offered):
    game, one, other = offered
    address = page_of(one, game).select_one("#withdraw-rematch")["formaction"]
    client_of(other).post(address)
    assert page_of(other, game).select_one("#rematch").text == "Accept the rematch"
    client_of(one).post(address)
    assert page_of(other, game).select_one("#rematch").text == "Rematch"
    assert play.offer_rematch(game.pk, other.pk).rematch is None


def test_withdrawing_too_late_leads_to_the_rematch(offered):
    game, one, other = offered
    rematch = play.offer_rematch(game.pk, other.pk).rematch
    assert client_of(one).post(f"/games/{game.pk}/rematch/withdraw/").url == f"/games/{rematch}/"


def test_h22_an_offer_that_its_owner_does_not_renew_cannot_be_accepted(offered, time):
    game, one, other = offered
    for user in other, other, one:
        time.passes(seconds=5)
        assert client_of(user).get(f"/games/{game.pk}/rematch/wait/", headers=HTMX).status_code == 204
    assert play.offer_rematch(game.pk, other.pk).rematch is None


def test_h22_an_offer_that_has_run_out_leaves_the_table(offered, time):
    game, _, other = offered
    time.passes(seconds=10)
    time.attend()
    assert page_of(other, game).select_one("#rematch").text == "Rematch"
    assert not Game.objects.exclude(due_at=None)


def test_h22_without_javascript_the_page_keeps_its_offer_and_follows_the_rematch(offered, time):
    game, one, other = offered
    seconds, address = page_of(one, game).select_one("noscript meta")["content"].split("; url=")
    for _ in range(4):
        time.passes(seconds=int(seconds))
        time.attend()
        assert client_of(one).get(address).url == game.get_absolute_url()
    rematch = play.offer_rematch(game.pk, other.pk).rematch
    assert client_of(one).get(address).url == f"/games/{rematch}/"


def test_h22_a_programs_offer_needs_no_renewing_and_costs_its_absent_owner_no_rating(time):
    game = start_game(mode="rated", clock="3+5")
    one, other = users_of(game)
    both_move(game)
    play.concede(game.pk, one.pk)
    ratings = list(Rating.objects.order_by("pk").values())
    for user in one, other:
        client_of(user).post(f"/games/{game.pk}/rematch/")
        time.passes(hours=1)
        time.attend()
    assert Game.objects.get(rematch_of=game).status == "cancelled"
    assert list(Rating.objects.order_by("pk").values()) == ratings != []


def test_an_offer_that_was_stored_without_a_lease_stands(offered):
    game, _, other = offered
    Game.objects.update(expires_at=None, due_at=None)
    assert play.offer_rematch(game.pk, other.pk).rematch


@pytest.fixture
def with_own_deck():
    """A finished game that began as a challenge, and the deck that its seeker brought."""
    user, other = new_user(), new_user()
    deck = editing.create(user.pk, "oracion", "Boars", {"wild-boar": 20})
    client_of(other).post(seek(user, "/challenges/new/", deck=deck.pk))
    game = Game.objects.get()
    play.concede(game.pk, other.pk)
    play.offer_rematch(game.pk, other.pk)
    return game, deck


def test_h19_a_rematch_deals_the_deck_as_it_is_now(with_own_deck):
    game, deck = with_own_deck
    deck.entries.update(count=21)
    Deck.objects.filter(pk=deck.pk).update(name_en="More boars")
    seat = Game.objects.get(pk=play.offer_rematch(game.pk, deck.owner_id).rematch).seats.first()
    assert (seat.deck, seat.deck_name) == (["wild-boar"] * 21, "More boars")
    assert game.seats.first().deck == ["wild-boar"] * 20


def test_h23_a_rematch_names_a_deck_that_has_become_illegal_or_is_gone(with_own_deck):
    game, deck = with_own_deck
    deck.entries.update(count=1)
    with pytest.raises(play.PlayError, match="no longer legal"):
        play.offer_rematch(game.pk, deck.owner_id)
    deck.delete()
    with pytest.raises(play.PlayError, match="no longer exists"):
        play.offer_rematch(game.pk, deck.owner_id)
