"""Ratings and records."""

import pytest

from games import play
from games.models import Game, Rating, Record
from oracion_site.accounts.models import User
from tests.games.sitting import both_move, new_user, play_on, start_game, users_of, winner_of

pytestmark = pytest.mark.usefixtures("shipped")


def beat(winner, loser, kind="oracion", **terms):
    game = both_move(start_game(kind, players=[winner, loser], **terms))
    play.concede(game.pk, loser.pk)
    return [seat.rating_change for seat in game.seats.all()]


def records(user):
    return {(record.kind, record.against_computer): str(record) for record in user.records.all()}


def test_a_rated_game_moves_both_ratings_of_that_game_by_what_the_seats_show():
    winner, loser = new_user(), new_user()
    gain, loss = beat(winner, loser, mode="rated")
    assert gain == -loss > 0
    assert [(one.user, one.kind, one.points, one.games) for one in Rating.objects.order_by("-mu")] == [
        (winner, "oracion", 1500 + gain, 1),
        (loser, "oracion", 1500 + loss, 1),
    ]


def test_an_upset_earns_more_than_the_expected_result_whichever_seat_wins():
    def gain(own, other, seat):
        winner, loser = new_user(), new_user()
        Rating.objects.bulk_create(
            Rating(user=user, kind="oracion", mu=mu, sigma=80) for user, mu in ((winner, own), (loser, other))
        )
        game = both_move(start_game(players=[loser, winner] if seat else [winner, loser], mode="rated"))
        play.concede(game.pk, loser.pk)
        return winner.seats.get().rating_change

    assert gain(1300, 1700, 0) == gain(1300, 1700, 1) > gain(1700, 1300, 1) > 0


@pytest.mark.parametrize("ending", ["rules", "concession", "time", "idleness"])
def test_however_a_game_ends_it_counts_exactly_once(time, ending):
    game = both_move(start_game("amber", mode="rated", clock="3+5" if ending == "time" else "none"))
    if ending == "rules":
        play_on(game)
    elif ending == "concession":
        play.concede(game.pk, users_of(game)[0].pk)
    for _ in range(2):
        time.passes(days=8)
        play.settle(game.pk)
        play.concede(game.pk, users_of(game)[1].pk)
    game.refresh_from_db()
    winner, loser = (users_of(game)[seat] for seat in (winner_of(game), 1 - winner_of(game)))
    assert [rating.games for rating in Rating.objects.all()] == [1, 1]
    assert winner.ratings.get().mu > loser.ratings.get().mu
    assert (records(winner), records(loser)) == ({("amber", False): "1–0–0"}, {("amber", False): "0–0–1"})


def test_a_draw_between_equals_moves_nobody(time):
    game = start_game(mode="rated", clock="3+5")
    game.seats.update(moves_made=1)  # As in a later round, in which both deploy at once.
    time.passes(minutes=3)
    time.attend()
    assert [(seat.score, seat.rating_change) for seat in game.seats.all()] == [(0.5, 0), (0.5, 0)]
    assert [str(record) for record in Record.objects.all()] == ["0–1–0", "0–1–0"]


def test_only_rated_games_between_accounts_are_rated():
    user = new_user()
    assert beat(user, new_user()) == beat(user, User.create_guest(), mode="rated") == [None, None]
    assert beat("hard", user, mode="rated") == [None, None]
    assert not Rating.objects.exists()
    assert records(user) == {("oracion", False): "2–0–0", ("oracion", True): "0–0–1"}


def test_trials_lessons_and_games_called_off_leave_no_record():
    user = new_user()
    trial, lesson = start_game(players=[user, "easy"], mode="trial"), start_game(players=[user, "easy"])
    Game.objects.filter(pk=lesson.pk).update(mode="lesson")
    for game in trial, lesson, start_game(players=[user], mode="rated"):
        play.concede(game.pk, user.pk)
    assert (Record.objects.count(), Rating.objects.count()) == (0, 0)
