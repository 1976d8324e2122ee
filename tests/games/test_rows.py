from datetime import timedelta

import pytest
from django.db import connection
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import rows
from games.models import Game
from games.play import deadlines
from tests.games.sitting import client_of, new_user, next_move, play_on, post_move, start_game

pytestmark = pytest.mark.usefixtures("shipped")


def test_rows_read_as_the_orm_reads_them():
    game = play_on(start_game("amber", (new_user(), "normal"), clock="3+5"), moves=3)
    seats = rows.read_seats(game.pk, lock=True)
    assert [model_to_dict(seat) for seat in seats] == [model_to_dict(seat) for seat in game.seats.all()]
    assert model_to_dict(seats[0].game) == model_to_dict(Game.objects.get())
    assert model_to_dict(seats[0].user) == model_to_dict(game.seats.first().user)
    assert seats[1].user is None
    assert rows.read_seats("nothing") == []


def test_one_row_reads_as_the_orm_reads_it():
    user = new_user("Žofie", is_staff=True)
    user.refresh_from_db()
    assert model_to_dict(rows.read(type(user), user.pk)) == model_to_dict(user)
    assert rows.read(type(user), user.pk + 1) is None


def test_an_update_touches_only_the_named_columns_of_each_row():
    game = start_game(clock="3+5")
    one, other = game.seats.all()
    one.deadline, one.deck, one.moves_made = None, ["x"], 7
    other.deadline, other.time_left, other.deck = timezone.now(), timedelta(seconds=1.5), ["y"]
    rows.update({one: ["deadline", "deck"], other: ["deadline", "time_left"]})
    first, second = game.seats.all()
    assert (first.deadline, first.deck, first.moves_made) == (None, ["x"], 0)
    assert (second.deadline, second.time_left) == (other.deadline, other.time_left)
    assert second.deck != ["y"]


@pytest.mark.parametrize("kind", ["oracion", "amber"])
def test_every_move_but_the_last_makes_at_most_six_queries(kind, monkeypatch):
    monkeypatch.setattr(deadlines, "_own_beat", None)  # So that no other test inherits this one's.
    game = start_game(kind, clock="3+5")
    clients, counts = [client_of(seat.user) for seat in game.seats.all()], []
    while game.status == Game.Status.PLAYING:
        seat, move = next_move(game)
        deadlines.beat()  # As a running server does every second.
        with CaptureQueriesContext(connection) as queries:
            assert post_move(clients[seat.index], game, move, seat.moves_made).status_code == 200
        counts.append(sum("SAVEPOINT" not in query["sql"] for query in queries))
        game.refresh_from_db()
    assert len(counts) > 10
    assert max(counts[:-1]) <= 6
