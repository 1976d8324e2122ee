"""Whatever is typed into a field or an address, or sent as a file, gets an answer and never a 500."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cards.models import Deck
from cards.urls import urlpatterns

AWKWARD = [
    "\0",
    "carp\0",
    "9" * 5000,
    "-1",
    "²",
    "%",
    "%(name)s",
    "{0}",
    "\u202e",
    "oracion",
    "amber",
    "carp",
]
VALUES = st.sampled_from(AWKWARD) | st.text(max_size=20)
FILTERS = ["q", "game", "kind", "element", "keyword", "rarity", "cost", "order", "page"]
FIELDS = ["game", "name", "text", "add", "remove", "shared"]

a_few = settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def deck(client):
    client.post("/decks/import/", {"game": "oracion", "text": "2 Carp"})
    return Deck.objects.get()


@a_few
@given(st.dictionaries(st.sampled_from(FILTERS), VALUES))
@example(dict.fromkeys(FILTERS, "\0"))
@example(dict.fromkeys(FILTERS, "9" * 5000))
def test_any_search_gets_a_page(client, deck, query):
    for path in ("/cards/", f"/decks/{deck.pk}/", "/decks/import/"):
        assert client.get(path, query).status_code == 200


@pytest.mark.slow
@a_few
@given(st.dictionaries(st.sampled_from(FIELDS), VALUES))
@example(dict.fromkeys(FIELDS, "carp\0") | {"game": "oracion"})
def test_any_post_is_taken_or_refused(client, deck, fields):
    changes = (f"{deck.pk}/{change}" for change in ("cards", "text", "rename", "share"))
    for path in ("new", "import", *changes):
        assert client.post(f"/decks/{path}/", fields).status_code in (302, 422)
    assert not any("\0" in name for name in Deck.objects.values_list("name_en", flat=True))


@a_few
@given(st.sampled_from([b"", b"2 Carp\n", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04"]), st.binary())
@example(b"2 Carp\n", b"\0 Carp")
def test_any_file_is_taken_or_refused(client, start, rest):
    fields = {"game": "oracion", "file": SimpleUploadedFile("list", start + rest)}
    assert client.post("/decks/import/", fields).status_code in (302, 422)


@pytest.mark.parametrize("name", ["%00", "9" * 5000, "..%2F"], ids=["NUL", "long", "parent"])
def test_an_address_that_names_nothing_is_not_found(client, name):
    routes = [str(route.pattern) for route in urlpatterns if "<" in str(route.pattern)]
    for route in routes:
        path = f"/{route[: route.index('<')]}{name}{route[route.index('>') + 1 :]}"
        assert {client.get(path).status_code, client.post(path).status_code} <= {404, 405}, route
