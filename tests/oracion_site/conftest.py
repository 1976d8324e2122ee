import pytest

from tests.services import PostgreSQL, Redis


def _private(service):
    if not service.find():
        pytest.skip(f"{service.program} is not installed. The tests start their own, so it need not run.")
    with service() as running:
        yield running


@pytest.fixture(scope="module")
def postgresql():
    yield from _private(PostgreSQL)


@pytest.fixture(scope="module")
def redis():
    yield from _private(Redis)
