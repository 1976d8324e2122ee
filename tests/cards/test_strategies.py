from random import Random

import pytest

from cards.spec.games import VOCABULARIES
from tests.cards.strategies import random_card


@pytest.mark.slow
@pytest.mark.parametrize("vocabulary", VOCABULARIES.values(), ids=VOCABULARIES)
def test_random_cards_use_every_word(vocabulary):
    random = Random(0)
    rows = [row for _ in range(1500) for row in random_card(vocabulary, random).abilities]
    core = {"when": vocabulary.triggers, "do": vocabulary.effects, "target": vocabulary.targets}
    for column, words in (core | vocabulary.choices).items():
        assert set(words) - {row.cell(column) for row in rows} == set(), column
    for column in vocabulary.filters:
        assert any(row.cell(column) for row in rows), column
