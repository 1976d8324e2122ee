from contextlib import suppress

import pytest

from games.engine.chance import FastChance
from games.engine.protocol import IllegalMoveError
from tests.games.random_play import moments


@pytest.mark.parametrize("seed", range(10))
def test_exactly_the_listed_moves_are_accepted(seed):
    """`apply` recognises the usual moves by a quicker way than `legal_moves` lists them."""
    for rules, table, decks, _, random in moments("oracion", seed):
        for seat, deck in enumerate(decks):
            with_cards = {f"{verb} {card.id}" for verb in ("play", "deploy") for card in deck}
            accepted = set()
            for move in sorted({"keep", "retire", "pass", *with_cards}):
                with suppress(IllegalMoveError):
                    rules.apply(rules.copy(table), seat, move, FastChance(random))
                    accepted.add(move)
            assert accepted == set(rules.legal_moves(table, seat))
