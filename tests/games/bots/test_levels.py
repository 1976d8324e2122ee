from itertools import islice
from random import Random

import pytest

from games.bots.levels import LEVELS, choose_move
from games.bots.sight import Sight
from games.bots.tally import Tally
from games.engine import RULES
from tests.games.random_play import field, moments


@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_do_not_change_the_choice(game, level):
    catalogue = list(field(game).cards.values())
    for rules, table, decks, _, random in islice(moments(game, seed=1), 20):
        for seat in rules.to_move(table):
            other_world = rules.resample(rules.view(table, (seat,)), seat, decks[seat], catalogue, random)
            sights = [
                Sight(
                    game,
                    seat,
                    rules.view(world, (seat,)),
                    rules.legal_moves(world, seat),
                    decks[seat],
                    catalogue,
                )
                for world in (table, other_world)
            ]
            first, second = (choose_move(level, sight, Random(0), effort=0.01) for sight in sights)
            assert first == second
            assert first in rules.legal_moves(table, seat)


def test_a_draw_counts_as_half_and_the_interval_is_the_usual_one():
    score = Tally(wins=450, losses=350, draws=200).score
    assert score.value == 0.55
    assert score.margin == pytest.approx(0.0275, abs=0.0002)


def test_a_short_streak_is_no_proof():
    assert Tally(wins=2).score.margin > 0.35
