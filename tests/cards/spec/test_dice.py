from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.spec.dice import SIDES, Attack, DiceError, format_attack, format_dice, parse_attack, parse_dice


@pytest.mark.parametrize("text", ["1d20+2d6", "2d6+d20", " D20 + 1D6+1d6 ", "1k20+2k6", "1d20\xa0+\xa02d6"])
def test_dice_read_the_same_however_they_are_typed(text):
    assert parse_dice(text) == (20, 6, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d7", "no d7"),
        ("0d6", "not a number of dice"),
        ("9999d6", "not a number of dice"),
        ("", "as in"),
        ("2d6*3", "as in"),
        ("2d6-1d6", "as in"),
        ("1d6+41", "at most 40"),
        ("-3", "at least 1"),
        ("1d6>6", "from 1 to 5"),
        ("1d6>0", "from 1 to 5"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, cause):
    with pytest.raises(DiceError, match=cause):
        parse_dice(text)


@given(st.lists(st.sampled_from(SIDES), min_size=1, max_size=30))
def test_written_dice_read_back(dice):
    assert parse_dice(format_dice(dice)) == tuple(sorted(dice, reverse=True))


@given(st.text("0126dk+->− ٣"))
def test_any_text_gives_real_dice_or_a_dice_error(text):
    with suppress(DiceError):
        assert set(parse_dice(text)) <= set(SIDES)


@pytest.mark.parametrize(
    ("text", "attack", "written"),
    [
        ("7", Attack(constant=7), "7"),
        ("3 + k10", Attack((10,), constant=3), "1d10+3"),
        ("2d20 − 4", Attack((20, 20), constant=-4), "2d20-4"),
        ("d6+d6>4+d6>2+d10", Attack((10, 6, 6, 6), (0, 2, 4, 0)), "1d10+1d6>2+1d6>4+1d6"),
    ],
)
def test_constants_and_open_dice_have_one_written_form(text, attack, written):
    assert parse_attack(text) == parse_attack(written) == attack
    assert format_attack(attack) == written


def test_the_mean_of_an_open_die_counts_all_its_rolls():
    assert parse_attack("1d6>3+2").mean == pytest.approx(9, abs=1e-4)
