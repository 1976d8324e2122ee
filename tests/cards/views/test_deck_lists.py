import io
from pathlib import Path

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.models import Deck
from tests.cards.deck_helpers import counts, page, retire, text

INPUTS = Path(__file__).parents[2] / "inputs"
DECK = {"red-squirrel": 3, "grizzly-bear-ex": 2}


def send(client, data=None, **fields):
    if data is not None:
        fields["file"] = SimpleUploadedFile("list", data)
    return client.post("/decks/import/", {"game": "oracion", **fields}, follow=True)


def workbook(*sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("path", sorted((INPUTS / "same-deck").iterdir()), ids=lambda path: path.name)
def test_h12_each_sample_file_exports_as_the_clean_one(client, path):
    send(client, path.read_bytes())
    exported = client.get(f"/decks/{Deck.objects.get().pk}/export/", headers={"Accept-Language": "cs"})
    assert exported.content == (INPUTS / "same-deck" / "clean.txt").read_bytes()


def test_a_pasted_title_names_the_deck_and_is_reported(client):
    response = send(client, text="My forest deck\r\n3 Red Squirrel")
    assert text(response, "h1") == "My forest deck"
    assert "Line 1: skipped “My forest deck”" in text(response, ".messages")


def test_a_workbook_is_read_from_the_sheet_that_has_the_cards(client):
    send(
        client,
        workbook([["Notes"]], [["Karta", "Počet"], ["Rudá veverka", 3.0], [], ["grizzly-bear-ex", "2"]]),
    )
    assert counts(Deck.objects.get()) == DECK


@pytest.mark.parametrize("by_file", [False, True])
def test_after_an_error_the_text_is_there_to_be_corrected(client, by_file):
    typed = "\n3 Rudá vevrka <b>"
    response = send(client, typed.encode("cp1250")) if by_file else send(client, text=typed)
    assert response.status_code == 422
    assert "Line 2" in text(response, ".errorlist")
    assert "Did you mean “Rudá veverka”?" in text(response, ".errorlist")
    assert page(response).textarea.string == f"\n{typed}"  # HTML drops a text area's first line feed.
    assert not Deck.objects.exists()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not readable text"),
        (b"PK\x03\x04 damaged", "not readable text"),
        (b"3 Carp\n" * 40_000, "too large"),
        (workbook([["Carp"]] * 5001), "too large"),
        (workbook([["Carp", f"{row} " * 10_000] for row in range(200)]), "too large"),
        (b"1 Secret", "there is no card"),
        (b"1 Squire", "other game"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_with_the_cause(client, data, cause):
    assert cause in text(send(client, data), ".errorlist")


def test_a_deck_is_edited_as_text_in_the_readers_language(client):
    send(client, text="3 Red Squirrel")
    form = page(client.get(f"/decks/{Deck.objects.get().pk}/text/", headers={"Accept-Language": "cs"}))
    assert form.textarea.string.strip() == "3 Rudá veverka"


def test_a_deck_with_a_retired_card_can_be_edited_as_text(client):
    send(client, text="2 Carp\n1 Nudge")
    retire("carp")
    deck = Deck.objects.get()
    listed = page(client.get(f"/decks/{deck.pk}/text/")).textarea.string
    client.post(
        f"/decks/{deck.pk}/text/", {"text": listed.replace("1 Nudge", "4 Red Squirrel"), "game": "amber"}
    )
    assert counts(deck) == {"carp": 2, "red-squirrel": 4}


def test_h18_a_list_sent_twice_makes_one_deck(client):
    client.get("/decks/import/")
    answers = [send(client, b"3 Red Squirrel", idempotency_key="a-list-sent-twice") for _ in range(2)]
    assert [answer.request["PATH_INFO"] for answer in answers] == [f"/decks/{Deck.objects.get().pk}/"] * 2


def test_an_export_from_arena_names_the_deck(client):
    listed = (INPUTS / "faults" / "arena-about.txt").read_bytes().partition(b"1 S")[0]  # No Séance here.
    assert text(send(client, listed), "h1") == "Forest Rush"
    assert counts(Deck.objects.get()) == DECK


def test_a_guessed_code_page_is_named(client):
    response = send(client, (INPUTS / "same-deck" / "czech-excel.csv").read_bytes())
    assert "The file was read as Windows-1250." in text(response, ".messages")


def test_h19_a_list_opened_before_the_deck_changed_asks_before_replacing_it(client):
    send(client, text="2 Carp")
    deck = Deck.objects.get()
    address = f"/decks/{deck.pk}/text/"
    opened = client.get(address)
    client.post(address, {"text": "3 Carp"})

    def send_from(response):
        seen = page(response).select_one("[name=seen]")["value"]
        return client.post(address, {"text": "1 Nudge", "seen": seen})

    refused = send_from(opened)
    assert "has changed since" in text(refused, ".errorlist")
    assert (page(refused).textarea.string.strip(), counts(deck)) == ("1 Nudge", {"carp": 3})
    send_from(refused)
    assert counts(deck) == {"nudge": 1}


def test_h20_a_list_that_was_opened_under_an_earlier_login_is_not_lost(client):
    send(client, text="2 Carp")
    deck = Deck.objects.get()
    client.post(f"/decks/{deck.pk}/text/", {"text": "1 Nudge", "shown_to": deck.owner_id + 1})
    assert counts(deck) == {"nudge": 1}


def test_sharing_a_deck_does_not_make_its_open_list_stale(client):
    send(client, text="2 Carp")
    deck = Deck.objects.get()
    seen = page(client.get(f"/decks/{deck.pk}/text/")).select_one("[name=seen]")["value"]
    client.post(f"/decks/{deck.pk}/share/", {"shared": "on"})
    client.post(f"/decks/{deck.pk}/text/", {"text": "1 Nudge", "seen": seen})
    assert (Deck.objects.get().shared, counts(deck)) == (True, {"nudge": 1})
