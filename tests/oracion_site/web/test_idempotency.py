"""H18: a form that is sent twice acts once, and both answers tell the truth."""

from copy import deepcopy

import pytest
from bs4 import BeautifulSoup
from django.contrib import messages
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect
from django.test import Client
from django.urls import include, path

from cards.models import Deck
from oracion_site.accounts.models import User
from oracion_site.web import idempotency
from tests.games.together import at_once

pytestmark = pytest.mark.urls(__name__)
calls = []


@idempotency.idempotent
def view(request):
    calls.append(request.FILES["file"].read() if request.FILES else None)
    match request.POST.get("answer"):
        case "page":
            return HttpResponse()
        case "error":
            messages.error(request, "No.")
        case "crash":
            raise RuntimeError
        case "slowly":
            return Client().post("/form/", request.POST.dict())
    return redirect("/")


urlpatterns = [path("form/", view), path("", include("oracion_site.urls"))]


@pytest.fixture(autouse=True)
def _fresh():
    cache.clear()
    calls.clear()


def open_shelf():
    """Return a visitor's browser, and the fields of its form for a new deck."""
    client = Client(enforce_csrf_checks=True)
    form = BeautifulSoup(client.get("/decks/").text, "html.parser").select_one("form[action='/decks/new/']")
    hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    return client, hidden | {"game": "oracion"}


def twin_of(client):
    """Return the same browser, as it is if it drops the next answer."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(client.cookies)
    return twin


def test_h18_two_at_once_make_one_deck_and_one_guest_and_both_are_logged_in(transactional_db):
    client, fields = open_shelf()
    twin = twin_of(client)
    first, second = at_once(
        lambda: client.post("/decks/new/", fields), lambda: twin.post("/decks/new/", fields)
    )
    assert (Deck.objects.count(), User.objects.count()) == (1, 1)
    assert first.url == second.url
    assert client.get(first.url).status_code == twin.get(first.url).status_code == 200


@pytest.mark.parametrize("dropped", [True, False])
def test_h18_the_second_answer_has_the_first_ones_message_once(db, dropped):
    client, fields = open_shelf()
    deck = client.post("/decks/new/", fields).url
    second = twin_of(client) if dropped else client
    client.post(f"{deck}delete/", fields)
    assert second.post(f"{deck}delete/", fields, follow=True).text.count("Deleted “") == 1


def test_a_repeat_does_not_bring_back_a_login_that_has_ended(db):
    client, fields = open_shelf()
    twin = twin_of(client)
    deck = client.post("/decks/new/", fields).url
    client.logout()
    twin.post("/decks/new/", fields)
    assert twin.get(deck).status_code == 404


def test_another_browser_with_the_same_key_gets_its_own_deck(db):
    (one, fields), (other, its_fields) = open_shelf(), open_shelf()
    one.post("/decks/new/", fields)
    other.post("/decks/new/", its_fields | {idempotency.FIELD: fields[idempotency.FIELD]})
    assert len({deck.owner_id for deck in Deck.objects.all()}) == 2


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {}),
        ({"idempotency_key": "a"}, {"idempotency_key": "b"}),
        ({"idempotency_key": "a", "name": "x"}, {"idempotency_key": "a", "name": "y"}),
        ({"idempotency_key": "a", "answer": "page"},) * 2,
        ({"idempotency_key": "a", "answer": "error"},) * 2,
        ({"idempotency_key": "a", "answer": "crash"},) * 2,
    ],
)
def test_a_post_with_no_key_other_fields_or_no_success_acts_again(db, first, second):
    for fields in (first, second):
        Client(raise_request_exception=False).post("/form/", fields)
    assert len(calls) == 2


def test_files_are_compared_and_still_reach_the_view(db, client):
    for content in (b"one", b"one", b"two"):
        client.post("/form/", {"idempotency_key": "a", "file": SimpleUploadedFile("list.txt", content)})
    assert calls == [b"one", b"two"]


def test_h25_a_repeat_does_not_wait_for_ever(db, client, monkeypatch):
    monkeypatch.setattr(idempotency, "WAIT_SECONDS", 0)
    response = client.post("/form/", {"idempotency_key": "a", "answer": "slowly"})
    assert (response.status_code, len(calls)) == (409, 1)
    assert "still working" in response.text
