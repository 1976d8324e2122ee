from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.spec.amber import AMBER
from games.engine import amber
from games.engine.card import Card
from games.engine.chance import FastChance
from tests.cards.strategies import cards

KINDS = ("ally", "ally", "ally", "evolution", "evolution", "artefact", "event")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.tuples(*(cards(AMBER, kind, f"card-{index}") for index, kind in enumerate(KINDS))), st.integers())
def test_the_index_kept_during_play_agrees_with_one_made_afresh(specs, seed):
    random = Random(seed)
    deck = [Card(replace(spec, cost=spec.cost % 3)) for spec in specs] * 3
    table, _ = amber.start([deck, deck], FastChance(random))
    while not table.outcome:
        fresh, move = amber.copy(table), random.choice(amber.legal_moves(table, table.turn))
        kept_events, fresh_events = (
            amber.apply(each, each.turn, move, FastChance(Random(seed))) for each in (table, fresh)
        )
        assert kept_events == fresh_events
