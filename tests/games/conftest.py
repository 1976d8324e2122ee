from datetime import timedelta

import pytest
from django.utils import timezone

from games import play
from games.models import Heartbeat
from games.play import deadlines
from tests.games.sitting import claim_due_games


class Time:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = timezone.now()

    def passes(self, **length):
        """With the site up throughout."""
        self.passes_in_an_outage(**length)
        Heartbeat.objects.update(at=self.now)

    def passes_in_an_outage(self, **length):
        play.beat()
        self.now += timedelta(**length)

    def attend(self):
        """What each server process does about the games that are due."""
        for game_id in claim_due_games(100):
            play.settle(game_id)


@pytest.fixture
def time(db, monkeypatch):
    time = Time()
    monkeypatch.setattr(timezone, "now", lambda: time.now)
    monkeypatch.setattr(deadlines, "_own_beat", None)  # Another test's, from another time.
    return time
