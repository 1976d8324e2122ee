"""Making a move over HTTP, and every way in which one is refused."""

import pytest
from django.test import Client

from games import play
from games.engine import RULES
from games.models import Game
from games.play.history import moves_of
from games.play.pinned import pinned
from tests.client import Table
from tests.games.sitting import (
    HTMX,
    client_of,
    make_move,
    new_user,
    next_move,
    play_on,
    post_move,
    real_table,
    soup,
    start_game,
    stored,
    users_of,
    winner_of,
)

pytestmark = pytest.mark.usefixtures("shipped")
both_games = pytest.mark.parametrize("kind", RULES)


@both_games
def test_a_visitor_plays_with_nothing_but_the_forms_own_fields(kind):
    client = Client(enforce_csrf_checks=True)
    token = soup(client.get("/")).select_one("[name=csrfmiddlewaretoken]")["value"]
    fields = {"game": kind, "opponent": "computer", "csrfmiddlewaretoken": token}
    address = client.post("/games/new/", fields).url
    game = Game.objects.get()
    while 0 not in game.to_move:
        make_move(game)
    button = soup(client.get(address)).select_one("#table button[name=move]")
    form = button.find_parent("form")
    fields = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    assert not form.select("#table [name=csrfmiddlewaretoken]")
    assert client.post(form["action"], {"move": button["value"], "moves_made": 0}).status_code == 403

    assert client.post(form["action"], fields | {"move": button["value"]}).url == address
    assert game.moves.last().move == button["value"]

    again = client.post(form["action"], fields | {"move": button["value"]})
    assert again.status_code == 409
    assert Table.read(again.text).moves_made == 1


@both_games
def test_each_move_is_stored_in_order_with_the_position_after_it(kind):
    game = play_on(start_game(kind))
    moves = moves_of(game.pk)
    assert [move.number for move in moves] == list(range(game.move_count + 1))
    assert RULES[kind].outcome(pinned(game.cards.values()).table(kind, moves[-1].position))
    assert (game.status, winner_of(game)) == (Game.Status.OVER, RULES[kind].outcome(real_table(game)).winner)
    assert game.due_at is None
    assert Table.read(client_of(None).get(game.get_absolute_url()).text).result


@both_games
def test_h4_a_visitor_a_spectator_and_staff_can_do_nothing_at_the_table(kind):
    game = start_game(kind)
    seat, move = next_move(game)
    before = stored(game)
    fields = {"move": move, "moves_made": 0, "randomness": "ab", "seat": seat.index, "user_id": seat.user_id}
    for user in None, new_user(), new_user(is_staff=True, is_superuser=True):
        client = client_of(user)
        for action in "move", "concede", "rematch", "randomness", "hint":
            answer = client.post(f"/games/{game.pk}/{action}/", fields, headers=HTMX)
            assert answer.status_code == 403, action
            assert Table.read(answer.text).moves == []
    assert stored(game) == before


def test_h4_a_visitor_does_not_own_the_computers_seat():
    game = start_game(players=["easy", "easy"])
    assert post_move(client_of(None), game, next_move(game)[1], 0).status_code == 403


@both_games
def test_h4_the_wrong_seat_cannot_move(kind):
    game = play_on(start_game(kind), 2)
    seat, move = next_move(game)
    other, before = game.seats.get(index=1 - seat.index), stored(game)
    answer = post_move(client_of(other.user), game, move, other.moves_made)
    assert answer.status_code == 422
    assert "It is not your turn." in answer.text
    assert stored(game) == before


@both_games
def test_what_is_no_legal_move_is_refused_and_changes_nothing(kind):
    game = start_game(kind)
    seat, move = next_move(game)
    client, before = client_of(seat.user), stored(game)
    for text in "", "dance", "play", "play no-such-card a9", f"{move} b1", "\0", "é" * 9999, "<script>":
        answer = post_move(client, game, text, 0)
        assert answer.status_code == 422, text
        assert soup(answer).select_one("#notice").text
    for count in "", "-1", "one", "1e999", "9" * 9999:
        assert post_move(client, game, move, count).status_code == 422, count
    assert post_move(client, game, move, 10**30).status_code == 409
    assert client.get(f"/games/{game.pk}/move/").status_code == 405
    assert stored(game) == before


def test_an_unknown_game_and_a_staff_only_one_are_not_found():
    hidden, client = start_game(mode="trial"), client_of(new_user())
    for game_id in "nothing", "x" * 999, hidden.pk:
        for part in "", "log/1/", "piles/0/discard/":
            assert client.get(f"/games/{game_id}/{part}").status_code == 404
        for action in "move", "concede", "rematch", "randomness", "hint":
            assert client.post(f"/games/{game_id}/{action}/").status_code == 404


@both_games
def test_h6_a_crash_rolls_back_and_is_logged_and_conceding_still_works(kind, monkeypatch, caplog):
    game = start_game(kind)
    seat, move = next_move(game)
    client, before, apply = client_of(seat.user), stored(game), RULES[kind].apply

    def apply_and_crash(*arguments):
        apply(*arguments)
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(RULES[kind], "apply", apply_and_crash)
        answer = post_move(client, game, move, 0)
    assert answer.status_code == 500
    assert move in Table.read(answer.text).moves
    assert stored(game) == before
    assert any(game.pk in record.getMessage() and record.exc_info for record in caplog.records)

    assert post_move(client, game, move, 0).status_code == 200  # The half-made move is remembered nowhere.
    for name in "apply", "view", "outcome", "to_move", "legal_moves":
        monkeypatch.setattr(RULES[kind], name, lambda *arguments: 1 / 0)
    assert Table.read(client.post(f"/games/{game.pk}/concede/", headers=HTMX).text).result
    game.refresh_from_db()
    assert (winner_of(game), game.reason) == (1 - seat.index, "conceded")


def test_h6_a_position_that_cannot_be_read_still_offers_conceding():
    game = start_game()
    Game.objects.update(position='{"players": 7}', version=game.version + 1)
    client = client_of(users_of(game)[0])
    form = soup(client.get(game.get_absolute_url())).select_one("form[action$='/concede/']")
    assert Table.read(client.post(form["action"], follow=True).text).result == "b"


def test_h7_a_double_click_does_not_answer_the_next_question():
    game = play_on(start_game(), 2)
    seat = game.seats.get(index=game.to_move[0])
    other, client = game.seats.get(index=1 - seat.index), client_of(seat.user)
    assert post_move(client, game, "pass", seat.moves_made).status_code == 200
    answer = next(
        move for move in RULES["oracion"].legal_moves(real_table(game), other.index) if move != "pass"
    )
    play.make_move(game.pk, other.user_id, answer, other.moves_made)
    before = stored(game)

    again = post_move(client, game, "pass", seat.moves_made)

    assert again.status_code == 409
    table = Table.read(again.text)
    assert "pass" in table.moves  # It would have been legal.
    assert (table.version, table.moves_made) == (before[0][0]["version"], seat.moves_made + 1)
    assert stored(game) == before


def test_the_opponents_deploy_does_not_make_a_table_stale():
    game = start_game()
    clients = [client_of(user) for user in users_of(game)]
    tables = [Table.read(client.get(game.get_absolute_url()).text) for client in clients]
    for client, table in zip(clients, tables, strict=True):
        answer = post_move(client, game, table.moves[0], table.moves_made)
        assert answer.status_code == 200
        assert Table.read(answer.text).version > table.version


def test_a_game_that_is_over_takes_no_move_and_no_second_concession():
    game = start_game()
    seat, move = next_move(game)
    play.concede(game.pk, seat.user_id)
    before = stored(game)
    assert post_move(client_of(seat.user), game, move, 0).status_code == 409
    play.concede(game.pk, users_of(game)[1 - seat.index].pk)
    assert stored(game) == before


def test_a_hint_is_a_legal_move_and_is_only_given_against_the_computer():
    user = new_user()
    client = client_of(user)
    between_people, alone = start_game(players=[user, new_user()]), start_game(players=[user, "easy"])
    assert client.post(f"/games/{between_people.pk}/hint/", headers=HTMX).status_code == 403
    before = stored(alone)
    answer = client.post(f"/games/{alone.pk}/hint/", headers=HTMX)
    assert soup(answer).select_one("[data-hint]")["data-hint"] in Table.read(answer.text).moves
    assert soup(answer).select_one("#notice").text.count(". ") == 1  # The move, and then its reason.
    assert stored(alone) == before
