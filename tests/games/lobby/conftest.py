from datetime import timedelta

import pytest

from games.lobby import challenges


@pytest.fixture(autouse=True)
def _long_leases(monkeypatch):
    """So that a seeker is still here, however slow the machine."""
    monkeypatch.setattr(challenges, "PRESENCE_LEASE", timedelta(hours=1))
