from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from games.bots.oracion import play_out
from games.bots.search import search
from games.bots.sight import Sight
from games.engine import oracion
from games.engine.oracion.duel import throw_of
from games.engine.oracion.odds import duel_odds
from tests.games.engine.oracion.tables import creature, facing


class Lottery:
    """A strategy whose heuristics like the first move, and whose moves win with known chances."""

    def __init__(self, **chances):
        self.chances, self.played = chances, Counter()

    def choose(self, sight, random):
        return sight.moves[0]

    def play_out(self, table, seat, move, seed):
        self.played[move] += 1
        return float(Random(seed).random() < self.chances[move])

    def search(self, playouts, **options):
        plain = creature("plain", "3d6")
        view = oracion.view(facing(plain, plain), (0,))
        return search(
            Sight("oracion", 0, view, list(self.chances), [], []), self, playouts, Random(0), **options
        )


def test_it_overrules_the_heuristics_and_spends_its_budget_on_the_close_moves():
    lottery = Lottery(usual=0.5, blunder=0.1, better=0.53)
    assert lottery.search(900) == "better"
    assert lottery.played.total() <= 900
    assert lottery.played["blunder"] < lottery.played["better"] / 3


@pytest.mark.parametrize(("limit", "best"), [(0, "usual"), (1, "usual"), (21, "better")])
def test_h25_it_stops_when_its_time_is_up_with_the_best_move_so_far(limit, best):
    lottery = Lottery(usual=0.1, better=0.9)
    assert lottery.search(900, time_is_up=lambda: lottery.played.total() >= limit) == best
    assert lottery.played.total() == limit


def test_a_clear_choice_is_made_early():
    lottery = Lottery(usual=0.9, blunder=0.1)
    assert lottery.search(900) == "usual"
    assert lottery.played.total() < 100


@pytest.mark.parametrize(("other", "playouts"), [(0.5, 900), (1, 0)])
def test_without_a_reason_to_differ_it_follows_the_heuristics(other, playouts):
    assert Lottery(usual=0.5, other=other).search(playouts) == "usual"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_playout_of_the_last_duel_gives_its_odds_whatever_the_dice_show(seat):
    table = facing(creature("steady", "3d6"), creature("wild", "1d20+1d6"))
    table.turn = seat
    own, enemy = table.players[seat], table.players[1 - seat]
    own.deaths = enemy.deaths = 3
    odds = duel_odds(throw_of(own, enemy), throw_of(enemy, own))
    scores = [play_out(oracion.copy(table), seat, "pass", seed) for seed in range(0, 3000, 100)]
    assert fmean(scores) == pytest.approx(odds.win + odds.tie / 2)
    assert stdev(scores) == pytest.approx(0)
