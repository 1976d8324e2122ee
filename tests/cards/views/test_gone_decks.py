"""H23: a deck that is gone, or a login that has ended, is named as such."""

import pytest
from django.contrib.auth import get_user_model

from cards.decks import editing
from cards.models import Deck, DeckEntry
from cards.views import builder, deck_lists
from tests.cards.deck_helpers import page, text

EDITS = {
    "cards": {"add": "carp"},
    "rename": {"name": "Fish"},
    "share": {"shared": "on"},
    "delete": {},
    "text": {"text": "2 Carp"},
}


@pytest.fixture
def deck(client):
    return client.post("/decks/new/", {"game": "oracion"}).url


@pytest.mark.parametrize("edit", EDITS)
def test_h23_a_deck_that_is_deleted_in_mid_edit_is_named(client, deck, edit, monkeypatch):
    found = Deck.objects.get()
    editing.delete(Deck.objects.get())
    for views in (builder, deck_lists):
        monkeypatch.setattr(views, "own_deck", lambda request, pk: found)
    response = client.post(f"{deck}{edit}/", EDITS[edit])
    assert response.status_code == 404
    assert "This deck has been deleted" in text(response, "#notice")
    assert not Deck.objects.exists()
    assert not DeckEntry.objects.exists()


@pytest.mark.parametrize("edit", EDITS)
def test_h23_an_ended_login_is_named(client, deck, edit):
    client.logout()
    assert "logged out" in text(client.post(f"{deck}{edit}/", EDITS[edit]), "#notice")


@pytest.mark.parametrize("form", ["new", "import", "copy"])
def test_h23_a_new_deck_whose_login_has_ended_makes_no_guest(client, stranger, deck, form):
    Deck.objects.update(shared=True)
    address = {"new": "/decks/", "import": "/decks/import/", "copy": deck}[form]
    field = page(stranger.get(address)).select_one("main form:not([data-takes-seat]) [name=shown_to]")
    action, sent = field.find_parent("form").get("action", address), {"game": "oracion", "text": "2 Carp"}
    stranger.logout()
    answer = stranger.post(action, sent | {"shown_to": field["value"]}, follow=True)
    assert "Your login has ended" in answer.text
    assert (Deck.objects.count(), get_user_model().objects.count()) == (2, 2)
    stranger.post(action, sent)
    assert (Deck.objects.count(), get_user_model().objects.count()) == (3, 3)


def test_a_private_deck_cannot_be_told_from_a_deleted_one(stranger, deck):
    private = text(stranger.get(deck))
    Deck.objects.all().delete()
    assert text(stranger.get(deck)) == private


def test_h20_the_language_buttons_of_a_refused_post_lead_to_a_page(client):
    response = client.post("/decks/gone/rename/", {"name": "Fish"})
    assert client.get(page(response).select_one(".languages [name=next]")["value"]).status_code == 200
