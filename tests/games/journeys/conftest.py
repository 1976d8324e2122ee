import pytest

from games.journeys.characters import load_shipped_cast
from tests.games.journeys.travelling import Traveller


@pytest.fixture
def cast(shipped):
    load_shipped_cast()


@pytest.fixture
def traveller(cast):
    """An account that has set out, and has yet to choose a deck."""
    return Traveller().set_out()
