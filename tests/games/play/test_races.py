"""Requests that arrive together, each on a connection of its own."""

import asyncio
import threading
from functools import partial
from time import sleep

import pytest
from channels.layers import get_channel_layer
from django.db import transaction

from games import play
from games.engine import RULES
from games.models import Game, Rating, Record, Seat
from games.play import announcements
from tests.games.sitting import (
    both_move,
    claim_due_games,
    client_of,
    entrant,
    make_move,
    new_user,
    next_move,
    play_on,
    post_move,
    real_table,
    start_game,
    starter,
    users_of,
)
from tests.games.together import at_once

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("shipped")]


def test_h7_the_same_move_at_once_counts_once():
    for kind in RULES:
        game = start_game(kind)
        seat, move = next_move(game)
        answers = at_once(*(partial(post_move, client_of(seat.user), game, move, 0) for _ in range(4)))
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
        assert game.moves.count() == 2


def test_two_simultaneous_deploys_both_succeed():
    for seed in range(4):
        game = start_game(seed=seed)
        moves = [RULES["oracion"].legal_moves(real_table(game), seat)[0] for seat in (0, 1)]
        clients = map(client_of, users_of(game))
        answers = at_once(
            *map(lambda client, move: partial(post_move, client, game, move, 0), clients, moves)
        )
        assert [answer.status_code for answer in answers] == [200, 200]
        assert real_table(game).step == "main"


def test_of_friends_who_accept_at_once_one_is_seated_and_the_others_are_told():
    game = start_game(players=[new_user()])
    entrants = [entrant(new_user(), starter("oracion")) for _ in range(3)]
    results = at_once(*(partial(play.join_game, game.pk, one) for one in entrants))
    assert sorted(map(str, results)) == ["None", *["Somebody else has taken this seat."] * 2]
    assert users_of(game)[1].pk == entrants[results.index(None)].user_id


def test_h18_a_second_click_that_waits_for_the_first_finds_its_player_seated():
    game, friend = start_game(players=[new_user()]), entrant(new_user(), starter("oracion"))
    is_seated = threading.Event()

    def first():
        with transaction.atomic():
            play.join_game(game.pk, friend)
            is_seated.set()
            sleep(0.3)  # The second click reaches the lock meanwhile.

    def second():
        assert is_seated.wait(10)
        play.join_game(game.pk, friend)

    assert at_once(first, second) == [None, None]


def test_h15_simultaneous_offers_make_one_rematch():
    game = start_game()
    play.concede(game.pk, users_of(game)[0].pk)
    results = at_once(*(partial(play.offer_rematch, game.pk, user.pk) for user in users_of(game) * 2))
    assert {result.rematch for result in results} - {None} == {Game.objects.exclude(pk=game.pk).get().pk}


def test_games_of_two_people_that_all_end_at_once_are_each_rated_once(time):
    people = [new_user(), new_user()]
    games = [start_game(players=players, mode="rated", clock="3+5") for players in (people, people[::-1])]
    for game in games:
        both_move(game)
    time.passes(hours=1)
    results = at_once(
        *(partial(play.concede, game.pk, user.pk) for game in games for user in people),
        *(partial(play.settle, game.pk) for game in games),
    )
    assert not [result for result in results if isinstance(result, Exception)]
    assert [rating.games for rating in Rating.objects.all()] == [2, 2]
    assert [record.wins + record.draws + record.losses for record in Record.objects.all()] == [2, 2]


def test_h11_several_processes_give_an_outage_back_once_and_claim_each_game_once(time):
    games = [start_game("amber", clock="3+5") for _ in range(6)]
    time.passes_in_an_outage(hours=1)
    assert at_once(*[play.beat] * 3, *(partial(make_move, game) for game in games[:3])) == [None] * 6
    left = [(seat.deadline - time.now).total_seconds() for seat in Seat.objects.exclude(deadline=None)]
    assert len(left) == 6
    assert set(left) <= {180, 185}
    time.passes(minutes=4)
    claims = at_once(*[partial(claim_due_games, 10)] * 3)
    assert sorted(pk for claimed in claims for pk in claimed) == sorted(game.pk for game in games)


def test_h10_a_move_is_announced_only_once_others_can_read_it(monkeypatch):
    game, readable = start_game(), []

    async def group_send(group, message):
        readable.extend(at_once(game.moves.count))

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    with transaction.atomic():
        make_move(game)
        transaction.set_rollback(True)
    assert readable == []
    make_move(game)
    assert readable == [2]


def test_h10_a_move_that_cannot_be_announced_is_still_made(monkeypatch):
    game = start_game()
    seat, move = next_move(game)

    async def group_send(group, message):
        raise ConnectionError

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    assert post_move(client_of(seat.user), game, move, 0).status_code == 200
    assert game.moves.count() == 2


def test_a_layer_that_hangs_holds_up_one_request_and_not_the_next(monkeypatch):
    game, tries = start_game(), []

    async def group_send(group, message):
        tries.append(group)
        await asyncio.Event().wait()

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    monkeypatch.setattr(announcements, "LAYER_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(announcements, "layer_is_away", threading.Event())
    assert play_on(game, 3).move_count == 3
    assert len(tries) == 1
