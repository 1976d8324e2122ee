"""`pytest -p tests.database_only` runs just the tests that use the test database."""

_FIXTURES = {"db", "transactional_db"}


def pytest_collection_modifyitems(items):
    items[:] = [
        item for item in items if item.get_closest_marker("django_db") or _FIXTURES & set(item.fixturenames)
    ]
