import pytest


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def throttled(settings):
    settings.AXES_ENABLED = True
