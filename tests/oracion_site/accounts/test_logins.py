import re
from datetime import timedelta
from importlib import import_module
from urllib.parse import quote

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.cache import cache
from django.db.models import F
from django.test import Client

from oracion_site.accounts.models import User
from tests.games.sitting import client_of, soup
from tests.oracion_site.accounts.people import (
    PASSWORD,
    account,
    errors,
    guest_and_client,
    log_in,
    sign_up,
    who,
)

NEW = "nine quiet otters"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


def test_logging_in_takes_any_spelling_of_the_name_and_logging_out_takes_a_post(client):
    user = account("Žofie")
    assert log_in(client, " zofie ", next="/decks/").url == "/decks/"
    assert client.get("/accounts/logout/").status_code == 405
    assert who(client) == user
    client.post("/accounts/logout/")
    assert who(client) is None


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(client):
    account()
    guest, _ = guest_and_client()
    answers = {errors(log_in(client, name, "wrong")) for name in ("anna", "nobody", guest.username)}
    assert answers == {"That username and password do not match."}


def test_only_the_right_password_learns_of_a_ban(client):
    account(is_active=False)
    assert "do not match" in errors(log_in(client, password="wrong"))
    assert "banned" in errors(log_in(client))
    assert who(client) is None


@pytest.mark.usefixtures("throttled")
@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_five_wrong_passwords_lock_that_name_at_that_address_for_a_quarter_of_an_hour(client, path):
    anna, bella = account(is_staff=True), account("bella")
    spellings = "anna", "Anna", "ANNA", "ánna", "anña"
    assert [log_in(client, name, "wrong", path=path).status_code for name in spellings] == [200] * 4 + [429]
    locked = log_in(client, path=path)
    assert (locked.status_code, who(client)) == (429, None)
    assert "15 minutes" in locked.text

    log_in(classmate := Client(), "bella")
    log_in(at_home := Client(), address="192.0.2.1")
    assert (who(classmate), who(at_home)) == (bella, anna)

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=15, seconds=1))
    log_in(client, path=path)
    assert who(client) == anna


@pytest.mark.usefixtures("throttled")
def test_a_login_starts_the_count_again():
    account()
    for _ in range(2):
        assert [log_in(Client(), password="wrong").status_code for _ in range(4)] == [200] * 4
        assert log_in(Client()).status_code == 302


@pytest.mark.usefixtures("throttled")
def test_guesses_at_an_open_browser_are_throttled_too_and_no_password_is_stored():
    client = client_of(account())
    fields = {"old_password": "a near miss", **NEW_TWICE}
    assert [client.post("/accounts/password/", fields).status_code for _ in range(5)] == [200] * 4 + [429]
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 429
    assert User.objects.get().check_password(PASSWORD)
    assert not re.search(f"near miss|{NEW}|{PASSWORD}", str(list(AccessAttempt.objects.values())))


@pytest.mark.usefixtures("throttled")
def test_no_field_of_a_failed_login_is_stored_or_logged_whatever_its_name(caplog):
    sign_up(Client())
    sign_up(Client(), password=NEW)
    for _ in range(2):
        log_in(Client(), password=NEW, path="/accounts/login/?secret=otters", unheard_of=NEW)
    assert AccessAttempt.objects.get().failures_since_start == 2
    assert "otters" not in f"{list(AccessAttempt.objects.values())} {caplog.text}"


def test_forms_that_an_earlier_release_stored_are_wiped():
    AccessAttempt.objects.create(username="anna", failures_since_start=1)
    AccessAttempt.objects.update(get_data="next=/", post_data=f"password1={NEW}")
    import_module("oracion_site.accounts.migrations.0002_wipe_forms_of_failed_logins").wipe(apps, None)
    assert AccessAttempt.objects.values_list("get_data", "post_data", "failures_since_start").get() == (
        "",
        "",
        1,
    )


def test_changing_the_password_needs_the_old_one_and_logs_other_devices_out():
    user = account()
    here, elsewhere = client_of(user), client_of(user)
    assert "not your password" in errors(here.post("/accounts/password/", {"old_password": "x", **NEW_TWICE}))
    weak = {"old_password": PASSWORD, "new_password1": "password", "new_password2": "password"}
    assert "too common" in errors(here.post("/accounts/password/", weak))
    assert who(elsewhere) == user
    here.post("/accounts/password/", {"old_password": PASSWORD, **NEW_TWICE})
    assert (who(here), who(elsewhere)) == (user, None)
    assert [log_in(Client(), password=one).status_code for one in (PASSWORD, NEW)] == [200, 302]


def test_changing_the_address_needs_the_password():
    client = client_of(account(email="old@example.org"))
    for password, email, kept in ("x", "new@example.org", "old@example.org"), (PASSWORD, "", ""):
        client.post("/accounts/email/", {"email": email, "password": password})
        assert who(client).email == kept


def test_an_accounts_pages_send_others_to_log_in(client):
    _, guest = guest_and_client()
    for page in "", "password/", "email/", "data/", "delete/":
        assert client.get(f"/accounts/{page}").url == f"/accounts/login/?next=/accounts/{page}"
        assert guest.get(f"/accounts/{page}").status_code == (302 if page in ("password/", "email/") else 200)


@pytest.fixture
def ask_for_reset(settings, client, mailoutbox):
    settings.EMAIL_ENABLED = True
    cache.clear()

    def ask(email="anna@example.org"):
        assert client.post("/accounts/reset/", {"email": email}).url == "/accounts/reset/sent/"
        return [re.search(r"http://\S+", mail.body)[0] for mail in mailoutbox]

    return ask


@pytest.mark.usefixtures("throttled")
def test_a_mailed_link_sets_a_new_password_once_and_lifts_the_lock(client, ask_for_reset, mailoutbox):
    thief = client_of(account(email="anna@example.org"))
    for _ in range(5):
        log_in(client, password="forgotten")
    (link,) = ask_for_reset("Anna@Example.org")
    assert mailoutbox[0].to == ["anna@example.org"]
    assert client.post(client.get(link).url, NEW_TWICE).url == "/accounts/login/"
    assert who(thief) is None
    assert not soup(Client().get(link, follow=True)).select("[name=new_password1]")
    assert log_in(client, password=NEW).status_code == 302


def test_a_link_lasts_an_hour(client, ask_for_reset, monkeypatch):
    account(email="anna@example.org")
    (link,), now = ask_for_reset(), PasswordResetTokenGenerator()._now()
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: now + timedelta(minutes=61))
    assert "more than an hour old" in client.get(link).text


def test_no_mail_goes_to_a_stranger_or_the_banned_and_none_twice_in_five_minutes(ask_for_reset):
    account(email="anna@example.org")
    account("bella", email="bella@example.org", is_active=False)
    assert ask_for_reset("nobody@example.org") == ask_for_reset("bella@example.org") == []
    assert len(ask_for_reset()) == len(ask_for_reset("ANNA@example.org")) == 1


def test_without_mail_the_page_says_so(client, mailoutbox):
    account(email="anna@example.org")
    assert "not set up to send" in client.post("/accounts/reset/", {"email": "anna@example.org"}).text
    assert mailoutbox == []


@pytest.mark.slow
@pytest.mark.usefixtures("throttled", "ask_for_reset")
@pytest.mark.parametrize(
    "odd", ["\0", "/\0\r\n", "/" + "9" * 20_000, "ﷺ" * 30], ids=lambda odd: repr(odd[:3])
)
def test_nothing_in_a_field_or_an_address_gives_a_server_error(odd):
    user = account()
    good = {"username": "anna", "email": "a@example.org", "password": "x", "old_password": "x", "next": "/"}
    for page in "signup", "login", "reset", "password", "email", "delete":
        for field in good:
            client = client_of(user if page in ("password", "email", "delete") else None)
            answer = client.post(f"/accounts/{page}/", good | {field: odd}, query_params={field: odd})
            assert answer.status_code in (200, 302, 429), (page, field)
    AccessAttempt.objects.all().delete()
    assert log_in(Client(), next=odd).status_code == sign_up(Client(), "bella", next=odd).status_code == 302
    for path in (
        f"/accounts/reset/{quote(odd)}/x/",
        f"/accounts/reset/{'OTk5' * 99}/x/",
        f"/players/{quote(odd)}/",
    ):
        assert Client().get(path).status_code in (200, 404)
    assert Client().get("/players/anna/", {"before": odd}).status_code == 404
