import pytest

from tests.services import PostgreSQL, Redis


@pytest.fixture(scope="module")
def postgresql():
    with PostgreSQL.or_skip() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis.or_skip() as running:
        yield running
