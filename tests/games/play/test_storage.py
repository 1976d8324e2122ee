"""How games are stored: a finished one as an archive, and each in a format that is checked."""

import zlib
from unittest.mock import Mock

import pytest
from django.db import transaction

from games import play
from games.engine import RULES
from games.engine.protocol import Outcome
from games.models import Archive, Game, Move, Seat
from games.play import history
from games.play.history import moves_of
from tests.games.sitting import HTMX, client_of, play_on, start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped")


def bytes_stored():
    rows = [row for model in (Game, Seat, Move, Archive) for row in model.objects.values_list()]
    return sum(len(value if isinstance(value, bytes) else str(value)) for row in rows for value in row)


@pytest.mark.parametrize("kind", RULES)
def test_a_finished_game_takes_under_15_kb(kind):
    assert play_on(start_game(kind)).move_count > 20
    assert bytes_stored() < 15_000


@pytest.mark.parametrize("kind", RULES)
def test_an_archive_reads_as_its_rows_did(kind):
    game = play_on(start_game(kind), 12)
    whole, part = moves_of(game.pk), moves_of(game.pk, 3, 7)
    play.concede(game.pk, users_of(game)[0].pk)
    assert not game.moves.exists()
    assert (moves_of(game.pk), moves_of(game.pk, 3, 7)) == (whole, part)
    assert [move.number for move in part] == [3, 4, 5, 6, 7]


@pytest.mark.parametrize("page", ["", "replay/", "review/", "file/", "log/3/", "chat/"])
def test_a_game_in_an_unknown_format_is_refused(page):
    game = play_on(start_game(), 3)
    Game.objects.update(format=99)
    response = client_of(None).get(game.get_absolute_url() + page)
    assert (response.status_code, "another release" in response.text) == (501, True)


@pytest.mark.parametrize(
    ("losers", "seats", "winner", "places", "scores"),
    [
        ([0], 2, 1, (2, 1), [0, 1]),
        ([0, 1], 2, None, (1, 1), [0.5, 0.5]),
        ([0, 2], 3, 1, (2, 1, 2), [0, 1, 0]),
        ([3], 4, None, (1, 1, 1, 4), [0.5, 0.5, 0.5, 0]),
    ],
)
def test_an_outcome_gives_each_seat_a_place(losers, seats, winner, places, scores):
    outcome = Outcome.lost_by(losers, seats, "time")
    assert (outcome.winner, outcome.places, list(map(outcome.score, range(seats)))) == (
        winner,
        places,
        scores,
    )
    assert seats > 2 or outcome == Outcome(winner, "time")


@pytest.mark.parametrize("page", ["", "replay/", "review/", "file/"])
def test_a_page_unpacks_a_finished_game_once(page, client, monkeypatch):
    game = play_on(start_game(), 2)
    play.concede(game.pk, game.seats.first().user_id)
    history.finished_moves.cache_clear()
    history._unpack.cache_clear()
    monkeypatch.setattr(zlib, "decompress", decompress := Mock(wraps=zlib.decompress))
    assert client.get(game.get_absolute_url() + page).status_code == 200
    assert decompress.call_count == 1


def test_a_step_of_a_finished_games_replay_makes_one_query(client, django_assert_num_queries):
    game = play_on(start_game(), 2)
    play.concede(game.pk, game.seats.first().user_id)
    client.get(replay := f"{game.get_absolute_url()}replay/")
    with django_assert_num_queries(1):
        assert client.get(f"{replay}?at=1", headers=HTMX).status_code == 200


def test_an_ending_that_was_undone_is_not_remembered():
    game = play_on(start_game(), 2)
    with transaction.atomic():
        undone = play.concede(game.pk, users_of(game)[0].pk)
        transaction.set_rollback(True)
    game = play_on(game, 3)
    assert play.concede(game.pk, users_of(game)[0].pk).position == game.position != undone.position
