from datetime import timedelta

import pytest
from django.utils import timezone

from games.live import audiences
from games.models import Audience


@pytest.fixture
def store(db):
    def store(**counts):
        audiences._store(counts)
        return Audience.objects.totals()

    return store


def test_counts_follow_spectators_who_come_stay_and_go(store):
    for counts in {"a": 1, "b": 2}, {"a": 1, "b": 3, "c": 1}, {"c": 1}, {}:
        assert store(**counts) == counts


def test_counts_come_back_after_another_process_took_this_one_for_dead(store):
    store(a=1, b=2)
    Audience.objects.filter(game="a").delete()
    assert store(a=1, b=2) == {"a": 1, "b": 2}


def test_a_living_process_is_added_and_a_dead_one_cleared_away(store):
    for process, minutes in ("living", 10), ("dead", -10):
        until = timezone.now() + timedelta(minutes=minutes)
        Audience.objects.create(process=process, game_id="a", spectators=5, present_until=until)
    assert store(a=1) == {"a": 6}
    assert not Audience.objects.filter(process="dead")


def test_a_count_that_has_not_changed_is_renewed_even_after_a_long_pause(store):
    store(a=1)
    Audience.objects.update(present_until=timezone.now() - timedelta(minutes=10))
    assert store(a=1) == {"a": 1}
