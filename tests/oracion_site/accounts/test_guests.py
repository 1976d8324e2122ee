from datetime import timedelta
from functools import partial
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from cards.models import Deck
from games import play
from games.models import Block, ChatLine, Game
from oracion_site.accounts.merging import merge_guest
from oracion_site.accounts.models import User
from tests.client import Table
from tests.games.sitting import client_of, new_user, post_move, soup, start_game, users_of, winner_of
from tests.games.together import at_once
from tests.oracion_site.accounts.people import PASSWORD, account, guest_and_client, log_in, sign_up, who

pytestmark = pytest.mark.usefixtures("shipped")


def won(winner, loser):
    game = start_game(players=[winner, loser])
    play.concede(game.pk, loser.pk)
    return game


def test_a_visitor_becomes_a_guest_by_storing_something_and_not_by_looking(client):
    for path in "/", "/games/new/", "/decks/", "/players/", "/accounts/signup/":
        assert client.get(path).status_code == 200
    assert not User.objects.exists()
    for _ in range(2):
        client.post("/games/new/", {"game": "amber", "opponent": "friend"})
    assert who(client) == User.objects.get(is_guest=True)


@pytest.mark.parametrize("way", ["signing up", "logging in", "the admin site"])
def test_a_guest_keeps_decks_results_and_a_running_game(way):
    (guest, client), rival = guest_and_client(), new_user("rival")
    deck = Deck.objects.create(game="amber", owner=guest, name_en="Mine")
    over, running = won(guest, rival), start_game(players=[guest, rival])
    table = Table.read(client.get(running.get_absolute_url()).text)
    old_cookie = client.cookies["sessionid"].value

    if way == "signing up":
        sign_up(client)
    else:
        account(is_staff=True)
        log_in(client, path="/admin/login/" if way == "the admin site" else "/accounts/login/")

    user = who(client)
    assert (user.username, User.objects.filter(is_guest=True).count()) == ("anna", 0)
    assert list(user.decks.all()) == [deck]
    assert users_of(over) == users_of(running) == [user, rival]
    assert str(user.records.get()) == "1–0–0"
    seen_by_rival = Table.read(client_of(rival).get(running.get_absolute_url()).text)
    assert seen_by_rival.version > table.version
    assert "anna" in seen_by_rival.html
    assert post_move(client, running, table.moves[0], table.moves_made).status_code == 200
    client.cookies["sessionid"] = old_cookie
    assert who(client) is None


def test_a_table_in_another_tab_still_takes_moves_after_logging_in():
    account()
    client, guest = Client(enforce_csrf_checks=True), User.create_guest()
    client.force_login(guest)
    game = start_game(players=[guest, "easy"])
    page = client.get(game.get_absolute_url())
    token = {"csrfmiddlewaretoken": soup(page).select_one("[name=csrfmiddlewaretoken]")["value"]}
    assert log_in(client, **token).status_code == 302
    fields = {"move": Table.read(page.text).moves[0], "moves_made": 0, **token}
    assert client.post(f"/games/{game.pk}/move/", fields).status_code == 302


def test_a_failed_attempt_leaves_the_guest_as_they_were():
    account()
    guest, client = guest_and_client()
    game = start_game(players=[guest, "easy"])
    for answer in log_in(client, password="wrong"), sign_up(client, "bella", "short"):
        assert soup(answer).select_one(".account-name").text == f"Guest {guest.pk}"
    assert who(client).is_guest
    assert users_of(game)[0] == guest


def test_an_account_never_gets_both_seats():
    (guest, client), user = guest_and_client(), account()
    over, running = won(guest, user), start_game(players=[user, guest])
    answer = client.post("/accounts/login/", {"username": "anna", "password": PASSWORD}, follow=True)
    assert "cannot hold both seats" in answer.text
    assert (users_of(over), users_of(running)) == ([None, user], [user, None])
    running.refresh_from_db()
    assert (winner_of(running), running.reason) == (0, "conceded")


def test_results_chat_and_blocks_are_added_to_what_the_account_has():
    (guest, client), user, pest, other = guest_and_client(), account(), new_user(), new_user()
    won(user, pest)
    game = won(pest, guest)
    ChatLine.objects.create(game=game, author=guest, text="Well played")
    for one, blocked in (user, pest), (guest, pest), (guest, user), (other, guest):
        Block.objects.create(user=one, blocked=blocked)
    log_in(client)
    assert str(user.records.get()) == "1–0–1"
    assert ChatLine.objects.get().author == user
    assert {(one.user, one.blocked) for one in Block.objects.all()} == {(user, pest), (other, user)}


def test_logging_in_from_another_account_moves_nothing():
    first, second = account("bella"), account()
    game, client = start_game(players=[first, "easy"]), client_of(first)
    log_in(client)
    assert (who(client), users_of(game)[0]) == (second, first)


@pytest.mark.django_db(transaction=True)
def test_a_double_click_on_logging_in_counts_the_guests_games_once():
    guest, user = User.create_guest(), account()
    won(guest, new_user())
    merges = [partial(merge_guest, User.objects.get(pk=guest.pk), user) for _ in range(2)]
    assert at_once(*merges) == [False, False]
    assert str(user.records.get()) == "1–0–0"


def test_only_idle_guests_with_nothing_stored_are_cleared_away():
    empty, called_off, builder, player, host, banned = (User.create_guest() for _ in range(6))
    Deck.objects.create(game="amber", owner=builder, name_en="Mine")
    won("easy", player)
    start_game(players=[host])
    play.concede(start_game(players=[called_off]).pk, called_off.pk)
    user, browser = account(), client_of(empty)
    client_of(user)
    long_ago = timezone.now() - timedelta(days=8)
    User.objects.update(date_joined=long_ago)
    User.objects.filter(pk=banned.pk).update(is_active=False)
    Game.objects.update(created_at=long_ago)
    Session.objects.exclude(pk=browser.session.session_key).update(expire_date=long_ago)
    newcomer, out = User.create_guest(), StringIO()

    call_command("clear_guests", stdout=out)

    assert out.getvalue() == "Idle guests cleared away: 2\n"
    assert set(User.objects.all()) == {builder, player, host, banned, user, newcomer}
    assert Session.objects.count() == 1
    assert browser.post("/games/new/", {"game": "amber", "opponent": "friend"}).status_code == 302
