from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.spec.dice import SIDES, DiceError, format_dice, parse_dice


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
        ("2d6+3", "as in"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, cause):
    with pytest.raises(DiceError, match=cause):
        parse_dice(text)


@given(st.lists(st.sampled_from(SIDES), min_size=1, max_size=30))
def test_written_dice_read_back(dice):
    assert parse_dice(format_dice(dice)) == tuple(sorted(dice, reverse=True))


@given(st.text("0126dk+- ٣"))
def test_any_text_gives_real_dice_or_a_dice_error(text):
    with suppress(DiceError):
        assert set(parse_dice(text)) <= set(SIDES)
