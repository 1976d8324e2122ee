import pytest

from cards.spec.card import CardSpec
from cards.spec.deck_shape import curve, opening_chance
from cards.spec.legality import Limits, Reason, advice, faults

OAK = CardSpec(id="oak", kind="creature", element="leaf", dice="1d10+1d6")
BEAR = CardSpec(id="bear", kind="creature", element="leaf", dice="3d20", traits=("ex",))
CARP = CardSpec(id="carp", kind="creature", element="water", dice="1d6")
NET = CardSpec(id="net", kind="tool", fits=("water",))
NUDGE = CardSpec(id="nudge", kind="action")
SQUIRE = CardSpec(id="squire", kind="ally", cost=2)
STORM = CardSpec(id="storm", kind="event", cost=9)


@pytest.mark.parametrize(
    ("cards", "limits", "reasons"),
    [
        ([(OAK, 15)], Limits(15, 100), []),
        ([(OAK, 100)], Limits(15, 100), []),
        ([(OAK, 14)], Limits(15, 100), [Reason.TOO_FEW_CARDS]),
        ([(OAK, 101)], Limits(15, 100), [Reason.TOO_MANY_CARDS]),
        ([(BEAR, 5), (NUDGE, 10)], Limits(15, 100), [Reason.NO_CREATURE]),
        ([(OAK, 3), (CARP, 4)], Limits(1, 100, 3), [Reason.TOO_MANY_COPIES]),
        ([(OAK, 4)], Limits(1, 100, 3, {"oak"}), [Reason.BANNED]),
    ],
)
def test_o4_and_the_formats_limits(cards, limits, reasons):
    assert [fault.reason for fault in faults("oracion", cards, limits)] == reasons


def test_a4_asks_only_for_a_size():
    assert faults("amber", [(STORM, 20)], Limits(20, 100)) == []


@pytest.mark.parametrize(
    ("game", "cards", "reasons"),
    [
        ("oracion", [(OAK, 6), (CARP, 2), (BEAR, 2), (NET, 2), (NUDGE, 8)], []),
        ("oracion", [(OAK, 7), (BEAR, 5), (NUDGE, 8)], [Reason.FEW_CREATURES]),
        ("oracion", [(CARP, 14), (BEAR, 1)], [Reason.NOTHING_TO_EVOLVE]),
        ("oracion", [(OAK, 14), (NET, 1)], [Reason.NOTHING_TO_CARRY_IT]),
        ("amber", [(SQUIRE, 7), (STORM, 13)], []),
        ("amber", [(SQUIRE, 3), (STORM, 17)], [Reason.FEW_ALLIES, Reason.FEW_CHEAP_CARDS]),
    ],
)
def test_advice(game, cards, reasons):
    assert [finding.reason for finding in advice(game, cards)] == reasons


@pytest.mark.parametrize(
    ("game", "cards", "bars"),
    [
        ("oracion", [(CARP, 1), (OAK, 2), (BEAR, 3), (NUDGE, 4)], {"0–6": 1, "7–9": 2, "22+": 3}),
        ("amber", [(SQUIRE, 2), (STORM, 1)], {"2": 2, "7+": 1}),
    ],
)
def test_the_curve_counts_cards_by_average_roll_or_cost(game, cards, bars):
    assert {span: count for span, count in curve(game, cards) if count} == bars


def test_an_ex_is_no_help_in_the_first_hand():
    assert opening_chance("oracion", [(OAK, 1), (BEAR, 19)]) == pytest.approx(5 / 20)
