"""Clocks, games that nobody plays, outages and leases."""

from datetime import timedelta

import pytest

from games import play
from games.engine import RULES
from games.models import Game, Heartbeat
from games.play import deadlines
from games.workers import timekeeper
from tests.games.sitting import (
    claim_due_games,
    client_of,
    make_move,
    new_user,
    next_move,
    play_on,
    real_table,
    start_game,
    stored,
    users_of,
    winner_of,
)

pytestmark = pytest.mark.usefixtures("shipped", "time")

REVEALING = 1.4  # Seconds in which the last Creature is laid down and both are revealed.


def seconds_left(game, time):
    """Each seat's, and whether its clock runs."""
    return [
        ((seat.deadline - time.now if seat.deadline else seat.time_left).total_seconds(), bool(seat.deadline))
        for seat in game.seats.all()
    ]


def deploy(game, index):
    seat = game.seats.get(index=index)
    move = RULES["oracion"].legal_moves(real_table(game), index)[0]
    play.make_move(game.pk, seat.user_id, move, seat.moves_made)


def ending(game):
    game.refresh_from_db()
    return game.status, winner_of(game), game.reason


def test_h11_a_move_costs_its_time_earns_the_increment_and_leaves_the_other_clock_alone(time):
    game = start_game(clock="3+5")
    assert seconds_left(game, time) == [(180, True), (180, True)]
    time.passes(seconds=20)
    deploy(game, 0)
    assert seconds_left(game, time) == [(165, False), (160, True)]
    time.passes(seconds=30)
    deploy(game, 1)
    assert seconds_left(game, time) == [(165 + REVEALING, True), (135, False)]


def test_days_a_move_start_again_with_each_move_and_never_add_up(time):
    game = start_game("amber", clock="3d")
    for _ in range(6):
        time.passes(days=2)
        time.attend()
        make_move(game)
        assert seconds_left(game, time) == [(3 * 86400, game.to_move == [seat]) for seat in (0, 1)]


def test_the_computer_has_no_clock():
    game = start_game(players=[new_user(), "easy"], clock="3+5")
    assert [bool(seat.deadline) for seat in game.seats.all()] == [True, False]


def test_h11_looking_at_the_table_and_refused_moves_touch_no_clock(time):
    game = start_game(clock="3+5")
    before, client = stored(game), client_of(users_of(game)[0])
    time.passes(seconds=50)
    client.get(game.get_absolute_url())
    client.post(f"/games/{game.pk}/move/", {"move": "dance", "moves_made": 0})
    client.post("/accounts/logout/")
    play.beat()
    time.attend()
    assert stored(game) == before


def test_h11_time_runs_out_at_the_deadline_with_no_request(time):
    game = start_game(clock="3+5")
    deploy(game, 1)
    time.passes(seconds=179.9)
    time.attend()
    assert ending(game) == ("playing", None, "")
    time.passes(seconds=0.1)
    time.attend()
    assert ending(game) == ("over", 1, "time")
    assert seconds_left(game, time) == [(0, False), (185, False)]
    assert not Game.objects.exclude(due_at=None)


def test_two_clocks_that_run_out_together_are_a_draw(time):
    game = start_game(clock="3+5")
    time.passes(minutes=3)
    time.attend()
    assert ending(game) == ("over", None, "time")


def test_a_move_after_the_deadline_does_not_count_even_if_it_comes_before_the_timekeeper(time):
    game = start_game("amber", clock="3+5")
    late = game.to_move[0]
    time.passes(seconds=181)
    make_move(game)
    assert (*ending(game), game.move_count) == ("over", 1 - late, "time", 0)


def test_h11_an_outage_is_given_back_once(time):
    game = start_game(clock="3+5")
    deploy(game, 0)
    version = Game.objects.get().version
    time.passes(seconds=60)
    time.passes_in_an_outage(hours=2)
    time.attend()  # Even before the first beat.
    play.beat()
    play.beat()
    time.attend()
    assert seconds_left(game, time) == [(185, False), (120, True)]
    assert Game.objects.get().version > version  # So that open tables show it.
    time.passes(seconds=120)
    time.attend()
    assert ending(game) == ("over", 0, "time")


@pytest.mark.parametrize("seconds", [30, 3000])
def test_h11_a_move_between_an_outage_and_the_first_beat_neither_pays_for_it_nor_gains(time, seconds):
    game = start_game(clock="3+5")
    deploy(game, 0)
    time.passes(seconds=60)
    time.passes_in_an_outage(seconds=seconds)
    deploy(game, 1)
    play.beat()
    assert [left for left, _ in seconds_left(game, time)] == [185 + REVEALING, 125]


def test_h11_an_outage_that_starts_while_another_is_given_back_is_given_back_too(time, monkeypatch):
    game, move_deadlines = start_game(clock="3+5"), deadlines._move_deadlines

    def interrupted(gap):
        move_deadlines(gap)
        time.now += timedelta(hours=1)

    time.passes_in_an_outage(minutes=5)
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "_move_deadlines", interrupted)
        play.beat()
    time.attend()
    play.beat()
    time.attend()
    assert seconds_left(game, time) == [(180, True), (180, True)]


@pytest.mark.parametrize("hours", [-1, 1])
def test_h11_setting_the_system_clock_changes_no_players_time_and_stops_no_computer(time, hours):
    game, against_computer = start_game(clock="3+5"), start_game(players=[new_user(), "easy"])
    time.passes_in_an_outage(hours=hours)
    deploy(game, 0)  # This move and this deal come before the next beat.
    new_game = start_game(clock="3+5")
    play.beat()
    assert seconds_left(game, time) == [(185, False), (180, True)]
    assert seconds_left(new_game, time) == [(180, True), (180, True)]
    time.passes(seconds=10)
    assert against_computer.pk in claim_due_games(5)
    assert Game.objects.get(pk=against_computer.pk).computer_moves_at <= time.now
    time.passes(seconds=170)
    time.attend()
    assert ending(game) == ("over", 0, "time")


def test_h25_giving_an_outage_back_takes_no_query_for_each_game(time, django_assert_max_num_queries):
    for _ in range(4):
        start_game(clock="3+5")
    time.passes_in_an_outage(minutes=5)
    with django_assert_max_num_queries(8):
        play.beat()


def test_h11_a_late_beat_is_no_outage(time):
    game = start_game(clock="3+5")
    time.passes_in_an_outage(seconds=2)
    play.beat()
    assert seconds_left(game, time) == [(178, True), (178, True)]


def test_h11_even_a_quick_restart_is_given_back(time):
    game = start_game(clock="3+5")
    Heartbeat.objects.create(pk=1, at=time.now)  # By the process that was killed.
    time.now += timedelta(seconds=2)
    play.beat()
    assert seconds_left(game, time) == [(180, True), (180, True)]


def test_without_a_clock_a_week_of_silence_loses(time):
    game, nobody = start_game("amber"), start_game("oracion")
    time.passes(days=6)
    play_on(game, 1)
    time.passes(days=6)
    time.attend()
    assert ending(nobody) == ("over", None, "abandoned")
    assert ending(game)[0] == "playing"
    idle = game.to_move[0]
    time.passes(days=1)
    time.attend()
    assert ending(game) == ("over", 1 - idle, "abandoned")


def test_an_invitation_that_nobody_takes_is_called_off(time):
    game = start_game(players=[new_user()])
    time.passes(days=7)
    time.attend()
    assert ending(game) == ("cancelled", None, "")


def test_h11_an_outage_does_not_count_towards_the_week(time):
    games = start_game(), start_game(players=[new_user()])
    time.passes_in_an_outage(days=30)
    time.attend()
    play.beat()
    time.passes(days=6)
    time.attend()
    assert [ending(game)[0] for game in games] == ["playing", "waiting"]
    time.passes(days=1)
    time.attend()
    assert [ending(game)[0] for game in games] == ["over", "cancelled"]


def test_a_claimed_game_is_left_alone_until_its_lease_runs_out(time):
    game = start_game(players=[new_user(), "easy"])
    assert claim_due_games(5) == []
    assert game.due_at == game.computer_moves_at
    time.passes(minutes=1)
    assert claim_due_games(5) == [game.pk]
    time.passes(seconds=9)
    assert claim_due_games(5) == []
    time.passes(seconds=1)  # The process that claimed it has died.
    assert claim_due_games(5) == [game.pk]


def test_the_longest_overdue_are_claimed_first(time):
    games = [start_game(clock=clock).pk for clock in ("1d", "3+5", "10+10")]
    time.passes(days=2)
    assert [claim_due_games(2) for _ in range(2)] == [games[1:], games[:1]]


def test_h7_the_computers_move_counts_once_if_two_processes_make_it():
    game = start_game("amber", players=["easy", "easy"])
    seat, move = next_move(game)
    play.make_computer_move(game.pk, seat.index, move, 0)
    with pytest.raises(play.OutOfDateError):
        play.make_computer_move(game.pk, seat.index, move, 0)


def test_a_claimed_game_keeps_its_lease_until_it_is_settled(time, monkeypatch):
    game = start_game(clock="3+5")
    Game.objects.update(due_at=time.now)
    game.seats.update(deadline=time.now)
    assert claim_due_games(10) == [game.pk]
    with monkeypatch.context() as patch:
        patch.setattr(play, "settle", lambda game_id: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            timekeeper.pass_or_settle(game.pk)
    assert claim_due_games(10) == []
    timekeeper.pass_or_settle(game.pk)
    assert ending(game) == ("over", None, "time")
