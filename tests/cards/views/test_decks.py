from collections import Counter

import pytest
from django.contrib.auth import get_user_model
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from cards.decks import editing
from cards.models import Deck
from cards.spec.deck_list import MOST_CARDS
from tests.cards.deck_helpers import counts, make_deck, page, publish_many, retire, shown, text

FRAGMENT = {"HX-Request": "true"}
READS = ["", "draw/", "print/", "export/"]
WRITES = ["cards/", "rename/", "share/", "delete/", "text/"]
EVERY_FIELD = {"add": "carp", "name": "Mine now", "shared": "off", "text": "1 Carp"}


@pytest.fixture
def deck(client):
    client.post("/decks/new/", {"game": "oracion"})
    deck = Deck.objects.get(owner=client.session["_auth_user_id"])
    editing.replace_cards(deck, {"red-squirrel": 3})
    return deck


def change(client, deck, **fields):
    return client.post(f"/decks/{deck.pk}/cards/", fields, headers=FRAGMENT)


def test_a_visitor_becomes_a_guest_only_by_making_a_deck(client):
    starter = make_deck({"carp": 15})
    for path in ["", "import/", *(f"{starter.pk}/{read}" for read in READS)]:
        assert client.get(f"/decks/{path}").status_code == 200
    client.post("/decks/new/", {"game": "chess"})
    assert not get_user_model().objects.exists()
    assert text(client.post("/decks/new/", {"game": "amber"}, follow=True), "h1") == "New deck"
    assert get_user_model().objects.count() == 1


def test_a_change_answers_with_the_reasons_and_the_warnings(client, deck):
    reasons = text(change(client, deck, add="red-squirrel"), "#deck-reasons")
    assert reasons == (
        "Not legal in Open The deck has 4 cards, and needs at least 15. "
        "Not legal in Standard Red Squirrel: 4 copies, and the limit is 3."
    )
    change(client, deck, add="grizzly-bear-ex")
    for _ in range(5):
        response = change(client, deck, remove="red-squirrel")
    assert counts(deck) == {"grizzly-bear-ex": 1}
    assert "Grizzly Bear ex has no Creature of its type to evolve." in text(response, "#deck-reasons")


def test_without_javascript_a_change_leads_back_to_the_same_search(client, deck):
    action = page(client.get(f"/decks/{deck.pk}/?q=carp")).select_one("#results form")["action"]
    assert client.post(action, {"add": "carp"}).url == f"/decks/{deck.pk}/?q=carp#pool-carp"
    assert counts(deck) == {"red-squirrel": 3, "carp": 1}


@pytest.mark.parametrize("slug", ["secret", "squire", "nudge", "nothing", "", "\0"])
def test_only_published_cards_of_the_decks_game_can_be_added(client, deck, slug):
    retire("nudge")
    assert change(client, deck, add=slug).status_code == 422
    assert counts(deck) == {"red-squirrel": 3}


def test_a_deck_has_a_largest_size(client, deck):
    editing.replace_cards(deck, {"carp": MOST_CARDS})
    assert f"at most {MOST_CARDS} cards" in text(change(client, deck, add="nudge"), "#deck-refusal")


def test_a_player_has_a_limit_of_decks(client, deck, monkeypatch):
    monkeypatch.setattr(editing, "MOST_DECKS", 2)
    assert text(client.post(f"/decks/{deck.pk}/copy/", follow=True), "h1") == "New deck 2"
    assert "limit of 2 decks" in text(client.post(f"/decks/{deck.pk}/copy/", follow=True), "body")
    assert Deck.objects.count() == 2


def test_only_a_legal_deck_can_be_played_at_once(client, deck):
    assert page(client.get(f"/decks/{deck.pk}/")).select("[name=opponent]:not([disabled])") == []
    editing.replace_cards(deck, {"carp": 15})
    form = page(client.get(f"/decks/{deck.pk}/")).select_one("[data-takes-seat]")
    fields = [(field["name"], field["value"]) for field in form.select("[name]:not([disabled])")[3:]]
    assert fields == [
        ("game", "oracion"),
        ("deck", deck.pk),
        ("opponent", "computer"),
        ("opponent", "friend"),
    ]


def test_a_private_deck_does_not_exist_for_anybody_else(deck, stranger):
    for other in (stranger, Client()):
        assert {other.get(f"/decks/{deck.pk}/{read}").status_code for read in [*READS, "text/"]} == {404}
        assert other.post(f"/decks/{deck.pk}/copy/").status_code == 404
        assert deck.pk not in other.get("/decks/").text


@pytest.mark.parametrize("write", WRITES)
def test_nobody_changes_a_shared_deck_or_a_starter(client, deck, stranger, write):
    client.post(f"/decks/{deck.pk}/share/", {"shared": "on"})
    starter = make_deck({"red-squirrel": 3})
    before = list(Deck.objects.order_by("pk").values())
    for other in (stranger, Client()):
        for target in (deck, starter):
            assert other.post(f"/decks/{target.pk}/{write}", EVERY_FIELD).status_code == 404
            assert counts(target) == {"red-squirrel": 3}
    assert list(Deck.objects.order_by("pk").values()) == before


def test_a_shared_deck_can_be_seen_and_copied_until_it_is_private_again(client, deck, stranger):
    response = client.post(f"/decks/{deck.pk}/share/", {"shared": "on"}, follow=True)
    link = page(response).select_one("#deck-link")["value"]
    assert shown(stranger.get(link)) == ["red-squirrel"]
    copy = Deck.objects.get(pk=stranger.post(f"{link}copy/").url.split("/")[2])
    assert (counts(copy), copy.shared) == ({"red-squirrel": 3}, False)
    client.post(f"{link}share/", {"shared": "off"})
    assert stranger.get(link).status_code == 404


def test_a_name_stays_text_on_the_page_and_in_the_download(client, deck):
    name = '<b>"Žluť"</b>\r\n=1'
    response = client.post(f"/decks/{deck.pk}/rename/", {"name": name}, follow=True)
    assert text(response, "h1") == '<b>"Žluť"</b> =1'
    download = client.get(f"/decks/{deck.pk}/export/")
    assert download["Content-Disposition"] == 'attachment; filename="bzlutb-1.txt"'


@pytest.mark.parametrize("name", ["", " \x01 ", "x" * 61])
def test_a_bad_name_is_refused(client, deck, name):
    response = client.post(f"/decks/{deck.pk}/rename/", {"name": name}, follow=True)
    assert (text(response, "h1"), text(response, ".messages")) == (
        "New deck",
        "A deck’s name has 1 to 60 characters.",
    )


def test_a_deck_can_be_deleted(client, deck):
    client.post(f"/decks/{deck.pk}/delete/")
    assert not Deck.objects.exists()


def test_a_sample_draw_takes_five_of_the_decks_cards(client):
    deck = make_deck({"carp": 1, "nudge": 9})
    response = client.get(f"/decks/{deck.pk}/draw/")
    assert Counter(shown(response)) in (Counter(carp=1, nudge=4), Counter(nudge=5))
    assert text(response, ".facts dd") == "50%"


def test_an_empty_deck_has_all_its_pages(client, deck):
    editing.replace_cards(deck, {})
    assert {client.get(f"/decks/{deck.pk}/{read}").status_code for read in [*READS, "text/"]} == {200}
    assert "0 cards" in text(client.get("/decks/"))


def test_the_print_sheet_has_every_copy_nine_to_a_page(client):
    sheets = page(client.get(f"/decks/{make_deck({'carp': 7, 'nudge': 4}).pk}/print/")).select(".print-sheet")
    assert [len(sheet.select("[data-card]")) for sheet in sheets] == [9, 2]


@pytest.mark.slow
def test_queries_do_not_grow_with_cards_or_decks(client, deck):
    paths = [
        "/cards/",
        "/cards/?q=card",
        "/cards/carp/",
        "/decks/",
        *(f"/decks/{deck.pk}/{read}" for read in READS),
    ]

    def queries():
        client.get("/cards/")  # Versions that are new to the process cost one query, once.
        with CaptureQueriesContext(connection) as captured:
            assert {client.get(path).status_code for path in paths} == {200}
            assert change(client, deck, add="red-squirrel").status_code == 200
        return len(captured)

    few = queries()
    slugs = publish_many(2000)
    editing.replace_cards(deck, dict.fromkeys(["red-squirrel", *slugs[:80]], 1))
    for number in range(10):
        make_deck({"carp": 1, slugs[number]: 2}, deck.owner_id if number % 2 else None, f"Deck{number}")
    assert queries() == few
