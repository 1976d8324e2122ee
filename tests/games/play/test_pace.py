"""Clocks and the computer wait while a move plays out."""

from datetime import timedelta

import pytest

from games import play
from games.engine.events import Event
from games.engine.storage import load_events
from games.models import Game
from games.play.clocks import run_clocks
from games.play.locking import lock_game
from games.play.pace import LONGEST_SCENE, time_to_show
from tests.games.sitting import client_of, make_move, new_user, play_on, start_game, stored, users_of

pytestmark = pytest.mark.usefixtures("shipped", "time")


def after_the_reveal():
    """Returns a game, the seat that is to move in it, and how long the reveal takes to show."""
    game = play_on(start_game(clock="3+5"), 2)
    return game, game.seats.get(index=game.to_move[0]), time_to_show(load_events(game.recent[-1]))


def test_the_next_clock_starts_when_the_move_has_played_out(time):
    _, seat, showing = after_the_reveal()
    assert showing > timedelta()
    assert seat.deadline == time.now + showing + seat.time_left


def test_a_wait_that_is_skipped_is_not_banked_and_is_left_to_the_player_who_still_watches(time):
    game, seat, showing = after_the_reveal()
    play.make_move(game.pk, seat.user_id, "pass", seat.moves_made)
    other = game.seats.exclude(pk=seat.pk).get()
    assert game.seats.get(pk=seat.pk).time_left == seat.time_left + timedelta(seconds=5)
    assert other.deadline == time.now + showing + other.time_left


def test_a_game_that_ends_during_the_wait_keeps_the_time_that_the_clock_showed():
    game, seat, _ = after_the_reveal()
    play.concede(game.pk, seat.user_id)
    assert game.seats.get(pk=seat.pk).time_left == seat.time_left


def test_waits_never_add_up_to_more_than_the_longest_scene(time):
    game, seat, _ = after_the_reveal()
    for _ in range(3):
        with lock_game(game.pk) as locked:
            run_clocks(locked, locked.seats[seat.index], [Event("blow")] * 100)
    seat.refresh_from_db()
    assert seat.deadline == time.now + LONGEST_SCENE + seat.time_left


def hurry(game, user, move_count=None):
    move_count = game.move_count if move_count is None else move_count
    assert client_of(user).post(f"/games/{game.pk}/hurry/{move_count}/").status_code == 204


def test_a_player_who_has_seen_the_move_ends_the_computers_pause(time):
    game = start_game(players=[user := new_user(), "easy"])
    assert game.computer_moves_at > time.now
    hurry(game, user)
    hurried = Game.objects.get(pk=game.pk)
    assert (hurried.computer_moves_at, hurried.due_at, hurried.version) == (time.now, time.now, game.version)


def test_h4_only_the_computers_opponent_hurries_it_and_only_for_the_latest_move():
    game = start_game(players=[user := new_user(), "easy"])
    before = stored(game)
    hurry(game, new_user())
    hurry(game, None)
    hurry(game, user, game.move_count + 1)
    assert stored(game) == before


def test_h3_nobody_hurries_another_persons_standing_pass(time):
    game = start_game()
    make_move(game)
    Game.objects.update(computer_moves_at=time.now + timedelta(seconds=1))
    before = stored(game)
    hurry(game, users_of(game)[0])
    assert stored(game) == before
