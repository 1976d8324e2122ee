from random import Random

import pytest

from games.engine.chance import FastChance
from games.engine.oracion import apply
from games.engine.protocol import Outcome
from tests.games.engine.oracion.tables import creature, facing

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
