import pytest

from games.engine.oracion import view
from games.engine.oracion.outlook import outlook
from tests.games.engine.oracion.tables import creature, facing, row

SPARED = row("always", "prevent-death")
UNCOUNTED = row("always", "uncounted-death")
TAKES_ITS_KILLER = row("death", "destroy", "enemy-creature")
SILENCE = row("always", "silence", "enemy-creature")


def fate(own=(), enemy=()):
    table = facing(creature("own", "1d6", *own), creature("enemy", "1d6", *enemy))
    return outlook(view(table, ()), 0).fate


def test_a_creature_that_cannot_die_survives_whatever_it_rolls():
    assert fate([SPARED]) == (pytest.approx(1), True)


def test_a_winner_that_the_loser_destroys_does_not_survive():
    assert fate(enemy=[TAKES_ITS_KILLER]) == (0, True)
    assert fate([SPARED], [TAKES_ITS_KILLER]) == (pytest.approx(1), True)


def test_a_death_that_does_not_count_is_no_survival():
    assert fate([UNCOUNTED]) == (pytest.approx(15 / 36), False)


def test_there_is_nothing_to_add_where_only_the_winner_lives():
    assert fate() is None
    assert fate([SPARED], [SILENCE]) is None
