"""Every word of the vocabulary has a scenario. `test_scenarios.py` plays them."""

from pathlib import Path

import msgspec
import pytest

import tests
from cards.spec.oracion import ORACION
from cards.spec.validation import card_problems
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


@pytest.mark.parametrize("column", [*ORACION.options, *ORACION.filters])
def test_every_further_column(column):
    used = {row.cell(column) for row in ROWS} - {None}
    assert used >= {word for word in ORACION.options.get(column, ()) if isinstance(word, str)}
    assert used


def test_each_trigger_that_can_watch_the_enemy():
    assert {row.when for row in ROWS if row.of == "enemy"} == set(ORACION.options["of"]["enemy"].triggers)


def test_the_cards_of_the_common_mechanics_could_be_published():
    scenarios = msgspec.json.decode((FOLDER / "mechanics.json").read_bytes(), type=list[Scenario])
    assert [card.id for each in scenarios for card in each.cards if card_problems(ORACION, card)] == []
