"""The odds on the table are those of the duel that is really fought."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.events import Throw
from games.engine.oracion import copy, view
from games.engine.oracion.duel import fight
from games.engine.oracion.odds import MOST_EXACT_DICE, duel_odds, mean_and_variance
from games.engine.oracion.outlook import outlook
from tests.games.engine.oracion.tables import creature, facing, row, support

ROWS = [
    row("always", "strength", amount=3),
    row("always", "strength", "enemy-creature", amount=-5),
    row("always", "reroll", amount=2),
    row("always", "explode"),
    row("always", "cancel-die", "enemy-creature", amount=1),
    row("always", "fix-total", amount=4),
    row("always", "win-ties"),
    row("always", "silence", "enemy-creature"),
]


class NoMoreFacesError(Exception):
    pass


class Faces:
    def __init__(self, faces):
        self._faces = iter(faces)

    def roll(self, seat, sides):
        if face := next(self._faces, None):
            return face
        raise NoMoreFacesError(sides)


def every_duel(table, faces=(), chance=Fraction(1)):
    """The chance of each pair of deaths, over every way in which the dice can fall."""
    fought = copy(table)
    try:
        fight(fought, Faces(faces))
    except NoMoreFacesError as error:
        (sides,) = error.args
        return sum(
            (every_duel(table, (*faces, face), chance / sides) for face in range(1, sides + 1)), Counter()
        )
    return Counter({tuple(player.deaths for player in fought.players): chance})


def assert_exact(odds, table):
    deaths = every_duel(table)
    assert odds == pytest.approx((deaths[0, 1], deaths[1, 1], deaths[1, 0], True), abs=1e-12)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(*[st.sampled_from(["1d6", "1d10"]), st.lists(st.sampled_from(ROWS), max_size=4)] * 2)
def test_odds_are_exact_for_any_mix_of_effects(own_dice, own_rows, enemy_dice, enemy_rows):
    table = facing(creature("own", own_dice, *own_rows), creature("enemy", enemy_dice, *enemy_rows))
    assert_exact(outlook(view(table, ()), 0).odds, table)


def test_odds_are_exact_with_several_dice_and_the_advantage():
    oak = creature("oak", "1d10", row("always", "reroll", amount=1), row("always", "explode"), element="leaf")
    table = facing(oak, creature("carp", "1d20", element="water"))
    assert_exact(outlook(view(table, ()), 0).odds, table)


def test_the_odds_promised_for_a_card_are_those_once_it_is_played():
    extra_die = row("play", "dice", dice="1d6")
    table = facing(creature("own", "1d6"), creature("enemy", "1d10"))
    table.players[0].hand = [support("throw", "action", extra_die)]
    promised = outlook(view(table, (0,)), 0).after["play throw"]
    assert_exact(promised, facing(creature("own", "2d6"), creature("enemy", "1d10")))


def test_a_heap_of_dice_gives_a_close_estimate_and_says_so():
    exact = duel_odds(Throw((6,) * MOST_EXACT_DICE, bonus=7), Throw((6,) * MOST_EXACT_DICE))
    estimate = duel_odds(Throw((6,) * (MOST_EXACT_DICE + 2)), Throw((6,) * MOST_EXACT_DICE))
    assert (exact.exact, estimate.exact) == (True, False)
    assert estimate[:3] == pytest.approx(exact[:3], abs=0.01)


def test_mean_and_variance_are_the_textbook_ones():
    assert mean_and_variance(Throw((6, 6), bonus=1)) == pytest.approx((8, 35 / 6))


@pytest.mark.parametrize(
    ("dice", "rows"),
    [
        ("1d6>5+2", []),
        ("1d6>5", [row("always", "reroll", amount=2), row("always", "explode")]),
        ("1d6-2", [row("always", "grow", to="next-size")]),
        ("1d10>9", [row("always", "shrink"), row("always", "dice", dice="1d6+1", per="own-deaths")]),
        ("7", [row("always", "dice", dice="1d6")]),
    ],
)
def test_odds_are_exact_with_constants_open_dice_and_other_sizes(dice, rows):
    table = facing(creature("own", dice, *rows), creature("enemy", "1d10"))
    assert_exact(outlook(view(table, ()), 0).odds, table)


def test_no_odds_are_promised_for_a_card_that_depends_on_the_deck():
    omen = [
        row("play", "draw-openly", "own-player", amount=1),
        row("play", "strength", amount=5, per="shown"),
    ]
    table = facing(creature("own", "1d6"), creature("enemy", "1d10"))
    table.players[0].deck = [creature("next", "1d6")]
    table.players[0].hand = [support("omen", "action", *omen), support("plain", "action", omen[0])]
    assert list(outlook(view(table, (0,)), 0).after) == ["play plain"]
