import pytest
from django.test import Client

from tests.cards.deck_helpers import small_catalogue


@pytest.fixture(autouse=True)
def catalogue(db):
    small_catalogue()


@pytest.fixture
def stranger():
    """Another guest, who has a deck of their own."""
    client = Client()
    client.post("/decks/new/", {"game": "oracion"})
    return client
