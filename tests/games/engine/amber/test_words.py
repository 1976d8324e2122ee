"""Each word of the vocabulary has a scenario that depends on it: one that fails once the word is gone."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from cards.spec.amber import AMBER
from games.engine.scenario import Scenario, ScenarioError, play_scenario

SCENARIOS = [
    scenario
    for path in sorted((Path(__file__).parents[3] / "scenarios/amber-words").glob("*.json"))
    for scenario in msgspec.json.decode(path.read_bytes(), type=list[Scenario])
]
COLUMNS = {
    "when": AMBER.triggers,
    "do": AMBER.effects,
    "target": AMBER.targets,
    "condition": AMBER.conditions,
    "per": AMBER.counts,
}


def words(*columns):
    return [(column, word) for column in columns for word in COLUMNS[column]]


def some_scenario_notices(change):
    for scenario in SCENARIOS:
        cards = [change(card) for card in scenario.cards]
        if cards != scenario.cards:
            try:
                play_scenario(replace(scenario, cards=cards))
            except ScenarioError:
                return True
    return False


@pytest.mark.parametrize(("column", "word"), words(*COLUMNS))
def test_a_scenario_needs_a_row_with_the_word(column, word):
    def without_the_rows(card):
        return replace(card, abilities=tuple(row for row in card.abilities if getattr(row, column) != word))

    assert some_scenario_notices(without_the_rows)


@pytest.mark.parametrize(("column", "word"), words("condition", "per"))
def test_a_scenario_needs_the_condition_or_count_itself(column, word):
    def without_the_word(card):
        rows = [
            replace(row, **{column: None}) if getattr(row, column) == word else row for row in card.abilities
        ]
        return replace(card, abilities=tuple(rows))

    assert some_scenario_notices(without_the_word)


@pytest.mark.parametrize("keyword", AMBER.traits)
def test_a_scenario_needs_the_keyword(keyword):
    def without_the_keyword(card):
        return replace(card, traits=tuple(trait for trait in card.traits if trait != keyword))

    assert some_scenario_notices(without_the_keyword)
