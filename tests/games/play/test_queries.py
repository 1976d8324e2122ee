import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Seat
from games.play import deadlines
from games.play.queries import seats_at
from tests.games.sitting import client_of, next_move, play_on, post_move, start_game

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.mark.parametrize("kind", ["oracion", "amber"])
def test_every_move_but_the_last_makes_at_most_seven_queries(kind, monkeypatch):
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
    assert max(counts[:-1]) <= 7


def columns(row):
    """With their types, since 1 equals True."""
    values = [getattr(row, field.attname) for field in row._meta.concrete_fields] if row else []
    return [(type(value), value) for value in values]


@pytest.mark.parametrize("lock", [False, True])
def test_seats_are_read_as_the_orm_reads_them(lock, django_assert_num_queries):
    game = play_on(start_game("amber", clock="3+5"), 3)
    game.seats.filter(index=1).update(user=None)
    with django_assert_num_queries(1):
        read = [
            (columns(seat), columns(seat.user), columns(seat.game)) for seat in seats_at(game.pk, lock=lock)
        ]
    assert read == [(columns(seat), columns(seat.user), columns(seat.game)) for seat in Seat.objects.all()]
    assert seats_at("gone", lock=lock) == []
