from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from tests.oracion_site.accounts.people import guest_and_client, who

YEAR = 365 * 24 * 60 * 60


@pytest.fixture
def wait(monkeypatch):
    def wait(days):
        later = timezone.now() + timedelta(days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return wait


def test_a_login_and_its_language_last_a_year_from_the_latest_visit(wait):
    guest, client = guest_and_client()
    assert client.post("/language/setlang/", {"language": "cs"}).cookies["django_language"]["max-age"] == YEAR
    for _ in range(3):
        wait(200)
        cookies = client.get("/decks/").cookies
        assert [cookies[name]["max-age"] for name in ("sessionid", "django_language")] == [YEAR, YEAR]
    assert (who(client), client.cookies["django_language"].value) == (guest, "cs")


def test_a_login_is_renewed_once_a_day(wait):
    _, client = guest_and_client()
    wait(1)
    assert ["sessionid" in client.get("/decks/").cookies for _ in range(3)] == [True, False, False]


@pytest.mark.django_db(transaction=True)
def test_a_page_is_shown_even_if_its_login_cannot_be_renewed(wait):
    def full_disk(execute, sql, *details):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *details)

    _, client = guest_and_client()
    wait(1)
    with connection.execute_wrapper(full_disk):
        assert client.get("/decks/").status_code == 200
