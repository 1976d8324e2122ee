"""Every word of the vocabulary has a scenario. `test_scenarios.py` plays them."""

from pathlib import Path

import msgspec
import pytest

import tests
from cards.spec.oracion import ORACION
from games.engine.scenario import Scenario

FOLDER = Path(tests.__file__).parent / "scenarios" / "oracion-words"
CARDS = [
    card
    for path in FOLDER.glob("*.json")
    for scenario in msgspec.json.decode(path.read_bytes(), type=list[Scenario])
    for card in scenario.cards
    if any(card.id in deck for deck in scenario.decks.values())
]
ROWS = [row for card in CARDS for row in card.abilities]


@pytest.mark.parametrize(
    ("column", "words"),
    [("when", ORACION.triggers), ("condition", ORACION.conditions), ("per", ORACION.counts)],
)
def test_every_trigger_condition_and_count(column, words):
    assert set(words) - {getattr(row, column) for row in ROWS} == set()


def test_every_effect_on_each_of_its_targets():
    pairs = {(do, target) for do, effect in ORACION.effects.items() for target in effect.targets}
    assert pairs - {(row.do, row.target) for row in ROWS} == set()


def test_every_trait_and_every_way_to_limit_a_card_to_a_type():
    assert set(ORACION.traits) - {trait for card in CARDS for trait in card.traits} == set()
    assert set(ORACION.element_filter.targets) - {row.target for row in ROWS if row.element} == set()
    assert any(card.fits for card in CARDS)
