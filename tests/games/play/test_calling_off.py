"""Games that stop without a result."""

import pytest

from games import play
from games.models import Game, Rating, Record
from tests.games.sitting import client_of, entrant, make_move, new_user, soup, start_game, starter, users_of

pytestmark = pytest.mark.usefixtures("shipped")


def status(game):
    return Game.objects.get(pk=game.pk).status


@pytest.mark.parametrize("action", ["call-off", "concede"])
def test_only_the_host_calls_a_waiting_game_off(action):
    host = new_user()
    game = start_game(players=[host])
    address = f"/games/{game.pk}/{action}/"
    assert (client_of(new_user()).post(address).status_code, status(game)) == (403, "waiting")
    assert [client_of(host).post(address).status_code for _ in range(2)] == [302, 302]
    assert status(game) == "cancelled"


def test_h21_calling_off_concedes_nothing_if_the_friend_has_just_sat_down():
    host = new_user()
    game, client = start_game(players=[host]), client_of(host)
    button = soup(client.get(game.get_absolute_url())).find("button", string="Call it off")
    play.join_game(game.pk, entrant(new_user(), starter("oracion")))
    answer = client.post(button["formaction"])
    assert (answer.status_code, status(game)) == (409, "playing")
    assert "already begun" in soup(answer).select_one("#notice").text


@pytest.mark.parametrize("ending", ["the mover concedes", "the other concedes", "time", "idleness"])
def test_h22_a_rated_game_in_which_a_player_never_moved_is_called_off(time, ending):
    game = start_game(mode="rated", clock="3+5" if ending == "time" else "none")
    make_move(game)
    absent, mover = (seat.user for seat in game.seats.order_by("moves_made"))
    if ending.endswith("concedes"):
        play.concede(game.pk, (mover if "mover" in ending else absent).pk)
    time.passes(days=8)
    time.attend()
    assert (status(game), Rating.objects.count(), Record.objects.count()) == ("cancelled", 0, 0)
    for viewer in (*users_of(game), None):
        page = soup(client_of(viewer).get(game.get_absolute_url()))
        assert "no rating has changed" in page.select_one("#table .prompt").text
