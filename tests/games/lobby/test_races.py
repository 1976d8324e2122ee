from functools import partial

import pytest

from games.models import Challenge, Game, Seat
from tests.games.lobby.seeking import seek
from tests.games.sitting import client_of, new_user
from tests.games.together import at_once

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("shipped")]


def test_people_who_accept_at_once_get_one_game_and_a_clear_message():
    path = seek(new_user())
    answers = at_once(*(partial(client_of(new_user()).post, path) for _ in range(4)))
    assert sorted(answer.status_code for answer in answers) == [302, 409, 409, 409]
    assert sum("Somebody else has accepted this challenge." in answer.text for answer in answers) == 3
    assert Game.objects.count() == 1


def test_two_who_accept_each_other_at_once_meet_in_one_game():
    for _ in range(3):
        one, other = new_user(), new_user()
        first, second = seek(one), seek(other, clock="10+10")
        answers = at_once(partial(client_of(one).post, second), partial(client_of(other).post, first))
        assert {answer["Location"] for answer in answers} == {
            Game.objects.of(one.pk).get().get_absolute_url()
        }


def test_seekers_who_come_at_once_each_get_one_game():
    users = [new_user() for _ in range(6)]
    paths = at_once(*(partial(seek, user) for user in users))
    assert all(isinstance(path, str) for path in paths), paths
    assert sorted(Seat.objects.values_list("user", flat=True)) == [user.pk for user in users]


def test_two_tabs_that_seek_at_once_leave_one_challenge():
    user = new_user()
    paths = at_once(*[partial(seek, user)] * 3)
    assert all(isinstance(path, str) for path in paths), paths
    assert (Challenge.objects.count(), Game.objects.count()) == (1, 0)


def test_a_seeker_gets_either_the_computer_or_the_person():
    for _ in range(3):
        user = new_user()
        path = seek(user)
        own, _ = at_once(
            partial(client_of(user).post, f"{path}computer/"), partial(client_of(new_user()).post, path)
        )
        assert own["Location"] == Game.objects.of(user.pk).get().get_absolute_url()
