from random import Random

import pytest

from games.bots.amber import choose, play_out
from games.bots.sight import Sight
from games.bots.simulation import Match, play_match
from games.engine import amber
from tests.games.engine.amber.tables import after, ally, event
from tests.games.random_play import field

GIANT = ally("giant", 9, 9, cost=12)


def choice(decks, *moves):
    decks = [[*deck, *[GIANT] * 5] for deck in decks]
    table = after(decks, *moves)
    seat = table.turn
    view, legal = amber.view(table, (seat,)), amber.legal_moves(table, seat)
    assert len(legal) > 1
    return choose(Sight("amber", seat, view, legal, decks[seat], []), Random(0))


def test_it_aims_a_card_that_it_has_never_seen_where_it_kills():
    decks = [[ally("wall", 1, 9), ally("raider", 3, 2)], [GIANT, event("jab", "damage", "enemy-ally", 2)]]
    assert choice(decks, "play wall", "ohr giant", "play raider") == "play jab a2"


def test_it_keeps_a_card_that_would_hurt_only_itself():
    decks = [[event("flood", "destroy", "all-allies"), ally("knight", 3, 3)], []]
    assert choice(decks, "cabal flood", "end", "ohr giant", "play knight") == "end"


def test_it_plays_that_card_once_it_hurts_the_opponent():
    decks = [[event("flood", "destroy", "all-allies")], [ally("knight", 3, 3)]]
    assert choice(decks, "cabal flood", "end", "play knight", "ohr giant") == "play flood"


def test_it_lets_a_costly_card_wait_and_pays_for_it_with_a_worse_one():
    decks = [[ally("knight", 3, 3, cost=1)], []]
    assert choice(decks) == "cabal knight"
    assert choice(decks, "cabal knight") == "end"
    assert choice(decks, "cabal knight", "end", "ohr giant", "cabal giant") == "ohr giant"


@pytest.mark.slow
def test_normal_beats_random_in_mirror_matches():
    cards, decks = field("amber")
    match = Match(
        "amber", ["normal", "random"], [[deck, deck] for deck in decks.values()], [*cards.values()], "0"
    )
    assert play_match(match, range(200)).score.low > 0.65


def test_a_playout_scores_a_win_above_a_half_and_a_loss_below():
    table = after([[ally("knight", 9, 9), *[GIANT] * 5], [ally("page", 1, 1), *[GIANT] * 5]], "play knight")
    assert play_out(amber.copy(table), 1, "play page", 0) < 0.25
    assert play_out(after([[ally("knight", 9, 9), GIANT], [GIANT] * 5]), 0, "play knight", 0) > 0.75
