import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.views.defaults import server_error

from tests.games.sitting import client_of, new_user, soup

pytestmark = pytest.mark.django_db


def told(response):
    page = soup(response)
    assert page.select_one("main a[href='/']")
    return response.status_code, page.h1.text


def test_each_refusal_has_a_page_with_a_way_home(client):
    assert told(client.get("/no/<b>such/page/")) == (404, "That page is not in the deck")
    assert told(client.post("/games/new/", "broken", "multipart/form-data")) == (
        400,
        "That request could not be read",
    )
    assert told(client_of(new_user()).post("/games/try/any/")) == (403, "That is not yours to open")
    assert told(Client(enforce_csrf_checks=True).post("/games/new/")) == (403, "That page was out of date")


def test_the_page_for_a_crash_needs_no_database_and_claims_nothing_about_the_reader():
    with CaptureQueriesContext(connection) as queries:
        response = server_error(RequestFactory().get("/"))
    assert told(response) == (500, "The site has dropped its cards")
    assert len(queries) == 0
    assert not soup(response).select("form, [href*='/accounts/']")
