"""A game that waits only so long for each player's first move."""

from datetime import timedelta

import pytest

from tests.games.play.test_deadlines import deploy, ending, seconds_left
from tests.games.sitting import start_game

pytestmark = pytest.mark.usefixtures("shipped", "time")

WAIT = timedelta(minutes=5)


@pytest.mark.parametrize("clock", ["none", "3+5"])
def test_whoever_lets_the_wait_pass_is_a_no_show(time, clock):
    game = start_game(clock=clock, first_move_wait=WAIT)
    deploy(game, 1)
    time.passes(seconds=299)
    time.attend()
    assert ending(game) == ("playing", None, "")
    time.passes(seconds=2)
    time.attend()
    assert ending(game) == ("over", 1, "no-show")


def test_the_first_move_costs_nothing_of_the_clock(time):
    game = start_game(clock="3+5", first_move_wait=WAIT)
    time.passes(minutes=4)
    deploy(game, 0)
    assert seconds_left(game, time) == [(180, False), (60, True)]


def test_without_a_clock_there_is_none_after_the_first_move(time):
    game = start_game(first_move_wait=WAIT)
    deploy(game, 0)
    deploy(game, 1)
    assert list(game.seats.values_list("time_left", "deadline")) == [(None, None)] * 2
