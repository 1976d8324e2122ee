"""Looking for an opponent without a browser."""

from datetime import timedelta

from django.contrib.auth import get_user_model
from django.utils import timezone

from games.models import Challenge
from tests.games.sitting import client_of


def new_guest():
    return get_user_model().create_guest()


def seek(user, path="/challenges/quick/", **fields):
    """Returns where the seeker is sent."""
    answer = client_of(user).post(path, {"game": "oracion", "clock": "3+5", **fields})
    assert answer.status_code == 302, answer.text
    return answer["Location"]


def leave(user):
    Challenge.objects.filter(user=user).update(present_until=timezone.now() - timedelta(seconds=1))
