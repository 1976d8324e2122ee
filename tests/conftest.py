import gc
import os
from random import Random, SystemRandom

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.shipped import load_or_copy_shipped

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# At Python's own threshold, an eighth of the tests' time goes on looking for cycles among objects that last.
gc.set_threshold(100_000)

# The site draws its ids, seeds and lots from `secrets`. Here each fixture and test has a sequence of its own.
_chance = Random()
for _draw in "random", "getrandbits", "randbytes":
    setattr(SystemRandom, _draw, getattr(_chance, _draw))


def _seed(name):
    _chance.seed(f"{os.environ.get('ORACION_TESTS_SEED', '')} {name}")


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    _seed(f"{request.node.nodeid} {fixturedef.argname}")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    _seed(item.nodeid)


@pytest.fixture(autouse=True)
def default_language():
    """A request through the test client leaves its language active."""
    translation.deactivate()


@pytest.fixture
def shipped(db):
    """The shipped cards, starter decks and formats, in the database."""
    load_or_copy_shipped()


def pytest_itemcollected(item):
    """A test is slow without saying so if it starts a program, or commits, as races between threads must."""
    starts_a_program = {"server", "servers", "postgresql", "redis", "browser", "tab"} & set(item.fixturenames)
    database = item.get_closest_marker("django_db")
    commits = "transactional_db" in item.fixturenames or (database and database.kwargs.get("transaction"))
    if starts_a_program or commits:
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything that a test needs is installed, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("ORACION_TESTS_MUST_RUN"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here: {report.longrepr}"
    return report
