"""Joining, the deal, and rematches."""

import pytest

from cards import catalogue
from cards.models import Card, Format
from games import play
from games.models import Block, Game
from oracion_site.accounts.models import User
from tests.games.sitting import (
    both_move,
    client_of,
    entrant,
    new_user,
    soup,
    start_game,
    starter,
    stored,
    users_of,
)

pytestmark = pytest.mark.usefixtures("shipped")
DECK = starter("oracion")


def finished(**terms):
    game = start_game(**terms)
    if game.policy.is_rated:
        both_move(game)
    play.concede(game.pk, next(filter(None, users_of(game))).pk)
    return game


def status(game):
    game.refresh_from_db()
    return game.status


def test_only_the_host_sees_the_invitation_and_only_a_post_takes_the_seat():
    host, friend = new_user(), client_of(None)
    game = start_game(players=[host])
    assert game.invitation not in friend.get(game.get_absolute_url()).text
    link = soup(client_of(host).get(game.get_absolute_url())).select_one("[data-invite]")["data-invite"]
    assert friend.get(link).status_code == 200
    client_of(host).post(link)
    assert (status(game), User.objects.count()) == ("waiting", 1)
    assert friend.post(link).url == game.get_absolute_url()
    assert status(game) == "playing"
    assert client_of(None).post(link).status_code == 409


def test_nobody_takes_both_seats():
    host = new_user()
    game = start_game(players=[host])
    play.join_game(game.pk, entrant(host, DECK))
    assert users_of(game) == [host, None]


def test_a_game_that_was_called_off_cannot_be_joined():
    game = finished(players=[new_user()])
    with pytest.raises(play.OutOfDateError, match="called off"):
        play.join_game(game.pk, entrant(new_user(), DECK))


def test_the_deal_waits_for_each_promised_randomness_and_only_the_first_counts():
    one, other = new_user(), new_user()
    game = play.create_game("oracion", [entrant(user, DECK, adds_randomness=True) for user in (one, other)])
    for text in "", "AB", "a:b", "a\n", "a" * 65, "\0":
        with pytest.raises(play.PlayError):
            play.add_randomness(game.pk, one.pk, text)
    play.add_randomness(game.pk, one.pk, "01")
    play.add_randomness(game.pk, one.pk, "02")
    assert status(game) == "dealing"
    play.add_randomness(game.pk, other.pk, "03")
    assert status(game) == "playing"
    assert [seat.randomness for seat in game.seats.all()] == ["01", "03"]


def test_randomness_that_comes_too_late_is_not_waited_for_and_not_used(time):
    user = new_user()
    game = play.create_game("oracion", [entrant(user, DECK, adds_randomness=True), entrant("easy", DECK)])
    time.passes(seconds=5)
    time.attend()
    play.add_randomness(game.pk, user.pk, "01")
    assert status(game) == "playing"
    assert game.seats.first().randomness == ""


@pytest.mark.parametrize("blocker", [0, 1])
def test_h16_a_block_either_way_stops_joining_and_rematches(blocker):
    people = [new_user(), new_user()]
    over, waiting = finished(players=people), start_game(players=people[:1])
    play.offer_rematch(over.pk, people[0].pk)
    Block.objects.create(user=people[blocker], blocked=people[1 - blocker])
    client, before = client_of(people[1]), (stored(over), stored(waiting))
    for address in f"/invitations/{waiting.invitation}/", f"/games/{over.pk}/rematch/":
        answer = client.post(address)
        assert answer.status_code == 403
        assert "You cannot play against this player." in answer.text
    assert (stored(over), stored(waiting)) == before
    play.join_game(waiting.pk, entrant(new_user(), DECK))
    assert status(waiting) == "playing"


@pytest.mark.parametrize("seats", ["account guest", "guest account", "guest hard", "easy account"])
def test_h15_a_rematch_keeps_the_seats_the_decks_and_the_terms(seats):
    makers = {"account": new_user, "guest": User.create_guest}
    players = [makers[who]() if who in makers else who for who in seats.split()]
    game = finished(kind="amber", players=players, clock="3+5", listed=False)
    for user in reversed([user for user in users_of(game) if user]):
        assert Game.objects.count() == 1
        answer = client_of(user).post(f"/games/{game.pk}/rematch/")
    again = Game.objects.get(rematch_of=game)
    assert answer.url == again.get_absolute_url()
    fields = "index", "user", "computer", "deck", "deck_names"
    assert list(again.seats.values(*fields)) == list(game.seats.values(*fields))
    assert (again.kind, again.clock, again.listed, again.status) == ("amber", "3+5", False, "playing")
    assert again.seed != game.seed


def test_h15_offering_twice_is_not_accepting_and_makes_no_second_game():
    game = finished(mode="rated")
    one, other = users_of(game)
    assert [play.offer_rematch(game.pk, one.pk).rematch for _ in range(2)] == [None, None]
    made = {play.offer_rematch(game.pk, user.pk).rematch for user in (other, one, other)}
    assert made == {Game.objects.get(mode="rated", status="playing").pk}


def test_a_running_game_and_a_trial_have_no_rematch():
    for game in start_game(), finished(mode="trial"):
        with pytest.raises(play.PlayError, match="cannot have a rematch"):
            play.offer_rematch(game.pk, users_of(game)[0].pk)


@pytest.mark.parametrize(
    "leave", [User.delete, lambda user: User.objects.filter(pk=user.pk).update(is_active=False)]
)
def test_there_is_no_rematch_with_someone_who_was_deleted_or_banned(leave):
    game = finished()
    one, other = users_of(game)
    play.offer_rematch(game.pk, other.pk)
    leave(other)
    with pytest.raises(play.PlayError, match="has left"):
        play.offer_rematch(game.pk, one.pk)


def test_a_rematch_needs_decks_that_are_still_legal_in_its_format():
    rated, casual, later = finished(mode="rated"), finished(), finished()
    Format.objects.get(game="oracion", slug=Format.STANDARD).banned.add(Card.objects.get(slug=DECK[0]))
    play.offer_rematch(casual.pk, users_of(casual)[0].pk)
    with pytest.raises(play.PlayError, match="no longer legal"):
        play.offer_rematch(rated.pk, users_of(rated)[0].pk)
    catalogue.set_status([DECK[0]], Card.Status.RETIRED)
    with pytest.raises(play.PlayError, match="no longer legal"):
        play.offer_rematch(later.pk, users_of(later)[0].pk)
