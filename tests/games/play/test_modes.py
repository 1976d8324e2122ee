import pytest
from django.db import connection

from games import play
from games.models import Game
from games.modes import Policy
from tests.games.sitting import start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped")

results = []


class Counting(Policy):
    def on_result(self, game, seats):
        results.append(([seat.place for seat in seats], connection.in_atomic_block))


class Failing(Policy):
    def on_result(self, game, seats):
        raise RuntimeError


@pytest.fixture(autouse=True)
def modes(settings):
    results.clear()
    settings.GAME_MODES = {"counting": f"{__name__}.Counting", "failing": f"{__name__}.Failing"}


def test_a_new_mode_hears_of_a_result_exactly_once():
    game = start_game(mode="counting")
    for user in users_of(game):
        play.concede(game.pk, user.pk)
    assert results == [([2, 1], True)]


def test_a_result_is_undone_with_a_hook_that_fails():
    game = start_game(mode="failing")
    with pytest.raises(RuntimeError):
        play.concede(game.pk, users_of(game)[0].pk)
    assert (Game.objects.get().status, game.moves.count()) == ("playing", 1)
