from functools import partial

import pytest
from django.test import Client

from oracion_site.accounts.models import User
from tests.games.sitting import soup
from tests.games.together import at_once
from tests.oracion_site.accounts.people import PASSWORD, account, errors, log_in, sign_up, who


def test_signing_up_logs_in_and_leads_back_to_where_it_began(client):
    link = soup(client.get("/cards/?q=fox")).select_one("a.sign-up")["href"]
    onward = soup(client.get(link)).select_one("main [name=next]")["value"]
    assert sign_up(client, "Žofie.K", email="z@example.org", next=onward).url == "/cards/?q=fox"
    user = who(client)
    assert (user.username, user.email, user.is_guest, user.is_staff) == (
        "Žofie.K",
        "z@example.org",
        False,
        False,
    )
    assert user.check_password(PASSWORD)


@pytest.mark.parametrize(
    "onward", ["https://elsewhere.example/", "//elsewhere.example", "/\\elsewhere.example"]
)
def test_neither_form_leads_to_another_site(onward):
    assert sign_up(Client(), next=onward).url == log_in(Client(), next=onward).url == "/"


def test_a_name_that_looks_like_anothers_is_taken(client):
    account("Emil_0")
    for name in "Emil_0", "emil_0", "Émil-O", "Ern1l.0", "Ｅmil_0":
        assert "taken" in errors(sign_up(client, name)), name
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["", "  "], "required"),
        (["a"], "at least 2"),
        (["a" * 31, "a" * 99_999], "at most 30"),
        (["a b", "аnna", "<b>", "a/b", "..", "guest:1", "an\u200bna", "a\nb"], "Latin letters"),
        (["Computer", "computer2", "Guest_12", "Former.player", "You", "Admin", "M0derator"], "site itself"),
        (["an\0na"], "Null"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(client, names, cause):
    for name in names:
        assert cause in errors(sign_up(client, name)), name
    assert not User.objects.exists()


def test_a_weak_password_is_refused_and_the_rest_of_the_form_is_kept(client):
    weak = {
        "x7!": "too short",
        "password": "too common",
        "9081726354": "numeric",
        "annabelle1": "too similar",
    }
    for password, cause in weak.items():
        answer = sign_up(client, "annabelle", password, email="a@example.org")
        assert cause in soup(answer).select_one("#id_password1_error").text
        kept = [field.get("value") for field in soup(answer).select("main div input")]
        assert kept == ["annabelle", None, None, "a@example.org"]
    assert "match" in errors(sign_up(client, password2="another password"))
    assert "valid" in errors(sign_up(client, email="anna"))
    assert who(client) is None


def test_the_form_grants_no_rights(client):
    sign_up(client, is_staff="on", is_superuser="on")
    assert (who(client).is_staff, who(client).is_superuser) == (False, False)


def test_an_account_cannot_sign_up_over_itself(client):
    sign_up(client)
    sign_up(client, "bella")
    assert [user.username for user in User.objects.all()] == ["anna"]


@pytest.mark.django_db(transaction=True)
def test_of_people_who_take_one_name_at_once_one_gets_it():
    clients = [Client() for _ in range(3)]
    answers = at_once(*(partial(sign_up, one, "anna", f"{PASSWORD} {n}") for n, one in enumerate(clients)))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 302]
    assert list(filter(None, map(who, clients))) == [User.objects.get()]


@pytest.mark.parametrize("name", ["Tyl", "Hosti", "Yolo", "Adminio", "Tyl1990"])
def test_a_name_that_only_begins_like_the_sites_own_is_free(client, name):
    assert sign_up(client, name).status_code == 302


def test_signing_up_is_no_second_way_of_logging_in(client):
    account()
    assert "taken" in errors(sign_up(client))
