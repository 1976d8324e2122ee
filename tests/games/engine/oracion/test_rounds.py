from random import Random

import pytest

from games.engine.chance import FastChance
from games.engine.handicap import Handicap
from games.engine.oracion import apply, start
from games.engine.protocol import Outcome
from tests.games.engine.oracion.tables import creature, facing, row, support

WEAK, STRONG = creature("weak", "1d6"), creature("strong", "7d6")


@pytest.mark.parametrize(
    ("round_number", "deaths", "outcome"),
    [(49, 0, None), (50, 0, Outcome(None, "round-limit")), (50, 3, Outcome(1, "deaths"))],
)
def test_a_game_still_undecided_after_round_50_is_drawn(round_number, deaths, outcome):
    """O21. A scenario would take hundreds of steps to get there."""
    table = facing(WEAK, STRONG)
    table.round, table.players[0].deaths, table.players[0].hand = round_number, deaths, [WEAK]
    apply(table, 0, "pass", FastChance(Random(0)))
    assert table.outcome == outcome


def test_a_building_that_a_seat_starts_with_is_used_up_like_any_other():
    well = support("well", "building", row("round-start", "draw", "own-player", amount=1, uses=1))
    table, _ = start([[WEAK] * 15] * 2, FastChance(Random(0)), {1: Handicap((well,))})
    player = table.players[1]
    assert (len(player.hand), player.buildings, player.discard) == (6, [], [well])
