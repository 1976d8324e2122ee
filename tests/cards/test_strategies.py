import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from tests.cards.strategies import cards


@pytest.mark.parametrize("vocabulary", VOCABULARIES.values(), ids=VOCABULARIES)
@given(data=st.data())
def test_every_generated_card_is_valid(vocabulary, data):
    assert card_problems(vocabulary, data.draw(cards(vocabulary))) == []
