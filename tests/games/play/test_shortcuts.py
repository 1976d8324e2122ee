from datetime import timedelta
from random import Random

import pytest

from games import play
from games.engine import RULES
from games.engine.events import Event
from games.engine.shortcuts import ends_standing_pass
from games.engine.storage import load_events
from games.models import Game
from games.modes import LESSON
from games.play.history import moves_of
from games.play.snapshot import read_snapshot
from games.tables import push_for
from oracion_site.accounts.export import personal_data
from tests.games.hiding import comparable
from tests.games.sitting import (
    HTMX,
    claim_due_games,
    client_of,
    make_move,
    new_user,
    real_table,
    soup,
    start_game,
    stored,
    users_of,
)

pytestmark = pytest.mark.usefixtures("shipped", "time")


def moves(game, seat):
    return RULES[game.kind].legal_moves(real_table(game), seat.index)


def play_until(game, wanted):
    """Play at random until a person's moves are as wanted, and return their seat."""
    random = Random(0)
    while True:
        for seat in game.seats.filter(computer=""):
            if wanted(moves(game, seat)):
                return seat
        make_move(game, random)


def can(verb):
    return lambda moves: any(move.startswith(verb) for move in moves)


def move(game, seat, verb):
    seat.refresh_from_db()
    chosen = next(move for move in moves(game, seat) if move.startswith(verb))
    play.make_move(game.pk, seat.user_id, chosen, seat.moves_made)
    game.refresh_from_db()


def table_of(game, seat):
    return soup(client_of(seat.user).get(game.get_absolute_url()))


def press(game, seat, button_id, page=None):
    """Post what a browser without JavaScript would."""
    page = page or table_of(game, seat)
    button = page.find(id=button_id)
    fields = {
        one["name"]: one["value"] for one in (button, page.select_one("[name=moves_made]")) if one.get("name")
    }
    answer = client_of(seat.user).post(button["formaction"], fields)
    game.refresh_from_db()
    seat.refresh_from_db()
    return answer


def shown_to(game, seat):
    return comparable(push_for(read_snapshot(game.pk), seat, "en"), game.pk)


def main_phase(**terms):
    """A game in which the first of the two seats may play a card or pass."""
    game = start_game(**terms)
    first = play_until(game, lambda moves: "pass" in moves and len(moves) > 1)
    return game, first, game.seats.exclude(pk=first.pk).get()


def attend(time, **wait):
    time.passes(**wait)
    return [play.make_standing_pass(game_id) for game_id in claim_due_games(10)]


def test_h2_keeping_and_ending_in_one_click_is_the_same_as_two_clicks():
    players = (new_user(), new_user())
    quick, slow = (start_game("amber", players, clock="3+5") for _ in range(2))
    seat = play_until(quick, can("cabal"))
    assert press(quick, seat, "keep-and-end").status_code == 302
    seat = play_until(slow, can("cabal"))
    move(slow, seat, "cabal")
    move(slow, seat, "end")
    assert moves_of(quick.pk) == moves_of(slow.pk)
    assert all(shown_to(quick, viewer) == shown_to(slow, viewer) for viewer in (0, 1, None))


@pytest.mark.parametrize(
    ("kind", "verb", "button"), [("amber", "cabal", "keep-and-end"), ("oracion", "pass", "standing-pass")]
)
def test_h7_a_shortcut_sent_twice_counts_once(kind, verb, button):
    game = start_game(kind)
    seat = play_until(game, can(verb))
    page = table_of(game, seat)
    press(game, seat, button, page)
    before = stored(game)
    assert press(game, seat, button, page).status_code == 409
    assert stored(game) == before


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("keep-and-end/", {"keep": "end", "moves_made": 0}),
        ("keep-and-end/", {"keep": "cabal no-such-card", "moves_made": 0}),
        ("keep-and-end/", {}),
        ("standing-pass/", {"move_count": 0}),
        ("standing-pass/", {"move_count": "x"}),
    ],
)
def test_a_shortcut_that_does_not_apply_is_refused(path, fields):
    game = start_game("amber")
    before, mover = stored(game), users_of(game)[game.to_move[0]]
    assert client_of(mover).post(f"/games/{game.pk}/{path}", fields, headers=HTMX).status_code == 422
    assert stored(game) == before


@pytest.mark.parametrize("path", ["keep-and-end/", "standing-pass/", "standing-pass/stop/"])
def test_h4_a_spectator_has_no_shortcuts(path):
    game, visitor = start_game(), client_of(new_user())
    fields = {"keep": "cabal x", "moves_made": 0, "move_count": 0}
    assert visitor.post(f"/games/{game.pk}/{path}", fields).status_code == 403
    assert not soup(visitor.get(game.get_absolute_url())).select(".shortcut")


def test_a_standing_pass_is_an_ordinary_move_that_costs_no_time(time):
    game, first, second = main_phase(clock="3+5")
    press(game, second, "standing-pass")
    had = second.time_left
    move(game, first, "pass")
    assert table_of(game, second).select("noscript meta[http-equiv=refresh]")
    assert not play.make_standing_pass(game.pk)  # The opponent's move is shown first.
    assert attend(time, minutes=5) == [True]
    last = moves_of(game.pk)[-1]
    second.refresh_from_db()
    assert (last.seat, last.move) == (second.index, "pass")
    assert second.time_left == had + timedelta(seconds=5)
    assert not play.make_standing_pass(game.pk)


def test_h2_starting_and_stopping_a_standing_pass_shows_to_its_player_alone():
    game, first, second = main_phase(clock="3+5")
    before = [shown_to(game, viewer) for viewer in (first.index, None)]
    versions = [read_snapshot(game.pk).version_for(second.index)]
    for button, next_button in ("standing-pass", "stop-passing"), ("stop-passing", "standing-pass"):
        press(game, second, button)
        page = table_of(game, second)
        assert page.find(id=next_button)
        assert [shown_to(game, viewer) for viewer in (first.index, None)] == before
        versions.append(int(page.find(id="table")["data-version"]))
    assert versions == sorted(set(versions))


def test_h2_a_standing_pass_that_is_stopped_at_the_last_moment_leaves_no_trace(time):
    players = (new_user(), new_user())
    (game, first, second), (plain, plain_first, _) = (
        main_phase(players=players, clock="1d") for _ in range(2)
    )
    press(game, second, "standing-pass")
    move(game, first, "pass")
    move(plain, plain_first, "pass")
    assert shown_to(game, first.index) == shown_to(plain, first.index)
    press(game, second, "stop-passing")
    assert attend(time, minutes=5) == []
    assert shown_to(game, first.index) == shown_to(plain, first.index)


def test_a_standing_pass_lapses_when_a_card_is_played(time):
    game, first, second = main_phase()
    press(game, second, "standing-pass")
    move(game, first, "play")
    assert attend(time, minutes=5) == []
    assert not game.seats.filter(standing_pass=True).exists()


def test_h19_a_stale_page_does_not_pass_on_a_card_that_it_has_not_shown():
    game, first, second = main_phase()
    page = table_of(game, second)
    move(game, first, "play")
    before = stored(game)
    assert press(game, second, "standing-pass", page).status_code == 409
    assert stored(game) == before


def test_a_standing_pass_outlasts_a_duel_only_if_its_creature_does(time):
    game, first, second = main_phase(seed=1)
    press(game, second, "standing-pass")
    press(game, first, "standing-pass")
    attend(time, minutes=1)
    dead = {event.seat for event in load_events(moves_of(game.pk)[-1].events) if event.kind == "death"}
    assert len(dead) == 1
    assert {seat.index for seat in game.seats.filter(standing_pass=False)} == dead
    assert attend(time, minutes=5) == []  # Keeping and deploying are still the players' to decide.


def test_a_standing_pass_lapses_when_its_own_creature_retires():
    assert [ends_standing_pass([Event("retire", 0, "carp")], seat) for seat in (0, 1)] == [True, False]


def test_a_standing_pass_is_exported_and_ends_with_the_game():
    game, first, second = main_phase()
    press(game, second, "standing-pass")
    assert [personal_data(seat.user)["games"][0]["standing_pass"] for seat in (first, second)] == [
        False,
        True,
    ]
    page = table_of(game, second)
    play.concede(game.pk, first.user_id)
    assert press(game, second, "stop-passing", page).status_code == 302
    assert not second.standing_pass


@pytest.mark.parametrize("kind", RULES)
@pytest.mark.parametrize("against_computer", [True, False])
def test_h3_a_forced_move_is_marked_only_against_the_computer(kind, against_computer):
    game = start_game(kind, (new_user(), "easy" if against_computer else new_user()))
    seat = play_until(game, lambda moves: len(moves) > 1)
    assert not table_of(game, seat).select("[data-forced]")
    seat = play_until(game, lambda moves: len(moves) == 1)
    marked = [one["data-forced"] for one in table_of(game, seat).select("[data-forced]")]
    assert marked == (moves(game, seat) if against_computer else [])


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_a_guided_game_has_no_shortcuts(kind):
    client = client_of(new_user())
    client.post(f"/learn/{kind}/")
    game = Game.objects.get(mode=LESSON)
    before = stored(game)
    assert client.post(f"/games/{game.pk}/standing-pass/", {"move_count": 0}).status_code == 422
    assert stored(game) == before
    while step := game.policy.step(kind, game.move_count):
        assert not soup(client.get(game.get_absolute_url())).select(".shortcut, [data-forced]")
        play.make_computer_move(game.pk, step.seat, step.move, game.seats.get(index=step.seat).moves_made)
        game.refresh_from_db()
