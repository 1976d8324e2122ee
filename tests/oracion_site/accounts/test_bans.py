import pytest

from games.chat.moderation import set_banned
from games.models import ChatLine
from oracion_site.accounts.models import User
from oracion_site.server.preparation import prepare
from tests.games.sitting import HTMX, new_user, start_game
from tests.oracion_site.accounts.people import account, guest_and_client, log_in, sign_up, who


@pytest.mark.usefixtures("shipped")
def test_a_banned_browser_is_told_and_becomes_nobody_else():
    game, (guest, client) = start_game(), guest_and_client()
    set_banned(guest, banned=True)
    people, table = User.objects.count(), game.get_absolute_url()
    for answer in (
        client.get(table),
        client.post(f"{table}chat/", {"text": "Me again"}),
        client.post(f"{table}chat/", {"text": "Me again"}, headers=HTMX),
        client.post("/decks/new/", {"game": "oracion"}),
        sign_up(client),
    ):
        assert (answer.status_code, "You are banned" in answer.text) == (403, True)
    assert (User.objects.count(), ChatLine.objects.count()) == (people, 0)


def test_lifting_the_ban_gives_a_guest_their_things_back():
    guest, client = guest_and_client()
    guest.decks.create(game="amber", name_en="My very own")
    set_banned(guest, banned=True)
    client.post("/decks/new/", {"game": "oracion"})
    set_banned(guest, banned=False)
    assert "My very own" in client.get("/decks/").text


def test_the_next_person_at_that_computer_can_log_in():
    user, (guest, client) = account(), guest_and_client()
    set_banned(guest, banned=True)
    assert client.get("/accounts/login/").status_code == 200
    log_in(client)
    assert (who(client), client.get("/decks/").status_code) == (user, 200)


@pytest.mark.usefixtures("shipped")
def test_a_ban_ends_the_players_games_at_once():
    user = new_user()
    running, waiting = start_game(players=[user, new_user()]), start_game(players=[user])
    set_banned(user, banned=True)
    for game in running, waiting:
        game.refresh_from_db()
    assert (running.status, running.seats.get(place=1).index, waiting.status) == ("over", 1, "cancelled")


@pytest.mark.usefixtures("shipped")
def test_an_upgrade_ends_the_games_of_those_who_were_banned_before_it():
    user = new_user()
    theirs, other = start_game(players=[user, new_user()]), start_game()
    User.objects.filter(pk=user.pk).update(is_active=False)
    prepare()
    for game in theirs, other:
        game.refresh_from_db()
    assert (theirs.status, theirs.seats.get(place=1).index, other.status) == ("over", 1, "playing")
