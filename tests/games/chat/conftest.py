import pytest

from tests.games.chat.talking import Table


@pytest.fixture
def table(shipped):
    return Table()
