"""H1 to H3 over HTTP. tests/games/live/ does the same for sockets."""

import json
from random import Random

import pytest

from games import play
from games.engine import RULES
from games.models import Game
from games.play.history import moves_of
from tests.games.hiding import comparable, ever_seen, marked_deck, marks_in, twin
from tests.games.random_play import field
from tests.games.sitting import (
    HTMX,
    client_of,
    new_user,
    next_move,
    play_on,
    post_move,
    real_table,
    start_game,
    starter,
    users_of,
)

pytestmark = pytest.mark.usefixtures("shipped", "time")
both_games = pytest.mark.parametrize("kind", RULES)

PILES = {"oracion": ["discard"], "amber": ["graveyard", "ohr"]}


def everything_shown(client, game):
    """The page, both seats' piles, a page of the log, and the answer to a move that is refused."""
    parts = [f"piles/{seat}/{name}/" for seat in (0, 1) for name in PILES[game.kind]]
    answers = [client.get(f"/games/{game.pk}/{part}", headers=HTMX) for part in (*parts, "log/9999/")]
    answers.append(client.get(game.get_absolute_url()))
    assert {answer.status_code for answer in answers} == {200}
    answers.append(post_move(client, game, "pass", 9999))
    return "\n".join(answer.text for answer in answers)


def viewers(game):
    return {0: client_of(users_of(game)[0]), 1: client_of(users_of(game)[1]), None: client_of(None)}


@pytest.mark.slow
@both_games
def test_h1_no_response_names_a_card_that_its_reader_has_not_seen_or_the_seed(kind):
    game, random = (
        start_game(kind, decks=[marked_deck(kind, index) for index in (0, 1)], seed=7**70),
        Random(1),
    )
    clients, shown = viewers(game), []
    while game.status == Game.Status.PLAYING and game.move_count < 50:
        if game.move_count % 7 in (0, 1):
            shown += [(seat, game.move_count, everything_shown(one, game)) for seat, one in clients.items()]
        seat, move = next_move(game, random)
        answer = post_move(clients[seat.index], game, move, seat.moves_made)
        game.refresh_from_db()
        if game.status == Game.Status.PLAYING:
            shown.append((seat.index, game.move_count, answer.text))
    allowed = {seat: ever_seen(game, seat) for seat in clients}
    for seat, number, text in shown:
        assert marks_in(text) <= allowed[seat][number], (seat, number)
        assert game.seed not in text
    assert all(any(marks_in(text) for viewer, _, text in shown if viewer == seat) for seat in clients)


@both_games
def test_h1_joining_the_lists_and_a_players_own_data_give_nothing_of_the_opponents_away(kind):
    host, friend = new_user("host"), client_of(new_user())
    game = start_game(kind, players=[host], decks=[marked_deck(kind, 0)], seed=7**70)
    invitation = f"/invitations/{game.invitation}/"
    answers = [
        friend.get(invitation),
        friend.get(game.get_absolute_url()),
        friend.post(invitation, follow=True),
    ]
    answers += map(friend.get, ["/", "/games/", "/players/host/", "/accounts/data/"])
    assert moves_of(game.pk)
    for answer in answers:
        assert answer.status_code == 200
        assert not marks_in(answer.text)
        assert game.seed not in answer.text
        assert "Test deck" not in answer.text


@both_games
def test_h1_a_zone_that_is_hidden_does_not_open_as_a_pile(kind):
    game = start_game(kind, decks=[marked_deck(kind, 0)] * 2)
    for part in "0/deck", "0/hand", "0/cabal", "0/deck_list", "2/discard", f"{10**30}/ohr":
        assert client_of(None).get(f"/games/{game.pk}/piles/{part}/").status_code == 404


@pytest.mark.slow
@both_games
def test_h2_games_that_differ_only_in_hidden_cards_look_the_same(kind):
    game, random = start_game(kind, decks=[starter(kind, 2), starter(kind, 3)], clock="3+5"), Random(0)
    clients, face_down = viewers(game), 0
    for moves in 0, 1, 2, 5, 9, 14, 20, 27:
        assert play_on(game, moves, seed=moves).status == Game.Status.PLAYING
        face_down += any(hidden in game.position for hidden in ('"face_down":true', '"threat":true'))
        for seat, client in clients.items():
            other = twin(game, seat, random)
            shown = [comparable(everything_shown(client, one), one.pk) for one in (game, other)]
            assert shown[0] == shown[1], (moves, seat)
    assert face_down
    # The comparison can fail: what is hidden from a spectator is not hidden from the players.
    assert comparable(everything_shown(clients[0], other), other.pk) != comparable(
        everything_shown(clients[0], game), game.pk
    )


def waiting_state(game, client):
    game.refresh_from_db()
    return game.to_move, game.computer_moves_at, comparable(everything_shown(client, game), game.pk)


def cards_that(kind, fit):
    return [card.id for card in field(kind).cards.values() if fit(card)]


@pytest.mark.parametrize("opponent", ["person", "hard"])
def test_h3_oracion_waits_for_a_player_whether_or_not_they_hold_an_answer(opponent):
    players = [new_user(), new_user() if opponent == "person" else opponent]
    games = (play_on(start_game(players=players, seed=seed), 2) for seed in range(20))
    game = next(game for game in games if game.to_move == [0])
    useless = cards_that("oracion", lambda card: card.kind == "creature" and "ex" not in card.traits)
    answers = cards_that("oracion", lambda card: card.kind == "action")
    client, states = client_of(players[0]), []
    for hand in useless, answers:
        other = twin(game, 0, Random(0), hand)
        play.make_move(other.pk, players[0].pk, "pass", 1)
        states.append(waiting_state(other, client))
        assert (RULES["oracion"].legal_moves(real_table(other), 1) == ["pass"]) == (hand is useless)
    assert states[0] == states[1]
    assert states[0][0] == [1]


def test_h3_amber_waits_for_a_player_whether_or_not_their_cabal_can_be_played():
    game = start_game("amber")
    mover = game.seats.get(index=game.to_move[0])
    table = json.loads(game.position)
    reserve = table["players"][mover.index]
    reserve["ohr"] = reserve["deck"][-2:]
    game.position = json.dumps(table)
    client, states, choices = client_of(users_of(game)[1 - mover.index]), [], []
    for affordable in True, False:
        cards = cards_that(
            "amber", lambda card, so=affordable: card.kind == "ally" and (card.cost <= 2) == so
        )
        other = twin(game, 1 - mover.index, Random(0), cards)
        drawn = real_table(other).players[mover.index].drawn
        play.make_move(other.pk, mover.user_id, f"cabal {drawn.id}", 0)
        states.append(waiting_state(other, client))
        choices.append(f"play {drawn.id}" in RULES["amber"].legal_moves(real_table(other), mover.index))
    assert choices == [True, False]
    assert states[0] == states[1]
    assert states[0][0] == [mover.index]
