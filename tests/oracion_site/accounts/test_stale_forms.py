"""An account's forms, sent twice or while another tab changes the account."""

import threading

import pytest
from django.contrib.auth import base_user
from django.core.cache import cache
from django.db import connection
from django.db.models.signals import pre_delete
from django.test import Client

from cards.models import Deck
from oracion_site.accounts.models import User
from tests.client import PATIENCE
from tests.games.sitting import HTMX, client_of, soup
from tests.oracion_site.accounts.people import PASSWORD, account, guest_and_client, sign_up, twin_of, who

NEW = "nine quiet otters"
CHANGE = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}


def click_twice(client, page, **fields):
    """Return the messages that are shown to a browser which keeps only the second answer."""
    cache.clear()
    hidden = soup(client.get(f"/accounts/{page}/")).select("main input[type=hidden]")
    fields |= {field["name"]: field["value"] for field in hidden}
    twin_of(client).post(f"/accounts/{page}/", fields)
    answer = client.post(f"/accounts/{page}/", fields, follow=True)
    return [message.text for message in soup(answer).select(".messages p")]


@pytest.mark.parametrize("as_guest", [False, True])
def test_h18_signing_up_twice_makes_one_account_and_logs_in_to_it(as_guest):
    client = guest_and_client()[1] if as_guest else Client()
    told = click_twice(client, "signup", username="anna", password1=PASSWORD, password2=PASSWORD)
    assert (told, who(client)) == (["Welcome, anna."], User.objects.get())


def test_h18_changing_the_password_twice_keeps_the_login():
    client = client_of(account())
    (told,) = click_twice(client, "password", **CHANGE)
    assert "password is changed" in told
    assert who(client).check_password(NEW)


def test_h18_deleting_twice_says_that_it_is_done():
    told = click_twice(client_of(account()), "delete", password=PASSWORD)
    assert (told, User.objects.count()) == (["Your account and its data are deleted."], 0)


@pytest.mark.parametrize("page", ["password", "email", "delete"])
def test_h23_a_form_whose_login_has_ended_says_so(client, page):
    assert "Your login has ended" in client.post(f"/accounts/{page}/", follow=True).text


@pytest.fixture
def meanwhile():
    """Have a function called, once, when a signal is sent."""
    connected = []

    def connect(signal, model, function):
        def once(**details):
            signal.disconnect(once, model)
            function()

        signal.connect(once, model)
        connected.append((signal, once, model))

    yield connect
    for signal, receiver, model in connected:
        signal.disconnect(receiver, model)


@pytest.mark.django_db(transaction=True)
def test_h23_a_deck_made_while_its_owner_is_being_deleted_is_refused_and_the_deletion_holds(meanwhile):
    _, client = guest_and_client()
    other_tab, answers, known = twin_of(client), [], threading.Event()

    def note_the_login(execute, sql, *details):
        result = execute(sql, *details)
        if "accounts_user" in sql:
            known.set()
        return result

    def make_a_deck():
        with connection.execute_wrapper(note_the_login):
            answers.append(other_tab.post("/decks/new/", {"game": "oracion"}, headers=HTMX))
        connection.close()

    def let_the_other_tab_in():
        thread.start()
        assert known.wait(PATIENCE)
        thread.join(0.5)  # Long enough to store the deck, if no lock held it back.

    thread = threading.Thread(target=make_a_deck)
    meanwhile(pre_delete, User, let_the_other_tab_in)
    assert client.post("/accounts/delete/").url == "/"
    thread.join()
    assert (answers[0].status_code, User.objects.count(), Deck.objects.count()) == (403, 0, 0)
    assert "this account was deleted" in answers[0].text


def test_a_deletion_that_fails_keeps_the_guests_login(meanwhile):
    guest, client = guest_and_client()
    meanwhile(pre_delete, User, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        client.post("/accounts/delete/")
    assert who(client) == guest


@pytest.mark.parametrize("as_guest", [False, True])
def test_a_new_password_does_not_undo_a_ban_that_came_meanwhile(monkeypatch, as_guest):
    client, make_password = (
        guest_and_client()[1] if as_guest else client_of(account()),
        base_user.make_password,
    )

    def ban_and_hash(password):
        User.objects.update(is_active=False)
        return make_password(password)

    monkeypatch.setattr(base_user, "make_password", ban_and_hash)
    answer = sign_up(client) if as_guest else client.post("/accounts/password/", CHANGE)
    assert (answer.status_code, User.objects.get().is_active) == (302, False)


@pytest.mark.parametrize("page", ["delete", "logout"])
def test_h19_an_accounts_form_does_nothing_to_the_guest_that_its_browser_has_become(page):
    form = soup(client_of(account()).get("/accounts/delete/")).select("main input[type=hidden]")
    guest, client = guest_and_client()
    client.post(f"/accounts/{page}/", {field["name"]: field["value"] for field in form})
    assert who(client) == guest
