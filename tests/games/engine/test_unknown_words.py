"""A word that an engine does not know raises, instead of passing for another."""

import pytest

from cards.spec.card import Ability, CardSpec
from games.engine.amber import state
from games.engine.amber.standing import places
from games.engine.amber.triggers import resolve
from games.engine.card import Card
from games.engine.oracion.duel import throw_of
from games.engine.oracion.effects import trigger
from tests.games.engine.oracion.tables import creature, facing


def with_an_unknown(column, when, do, target):
    return Ability(**{"when": when, "do": do, "target": target, "amount": 1, column: "unheard-of"})


def fight_with(ability):
    table = facing(creature("odd", "2d6", ability), creature("plain", "2d6"))
    trigger(table, table.players[0], "reveal")
    return throw_of(*table.players)


def build_with(ability):
    card = Card(CardSpec(id="odd", kind="artefact", abilities=(ability,)))
    table = state.Table([state.Player(0, (), [], artefacts=[card]), state.Player(1, (), [])])
    resolve(table, state.Source(card, table.players[0]), "play")
    return places(table, table.players[0])


@pytest.mark.parametrize("column", ["when", "do", "target", "condition", "per"])
@pytest.mark.parametrize(
    ("use", "words"),
    [
        (fight_with, ("reveal", "strength", "own-creature")),
        (fight_with, ("always", "strength", "own-creature")),
        (build_with, ("play", "damage", "enemy-player")),
        (build_with, ("always", "places", "own-player")),
    ],
)
def test_an_unknown_word_raises(use, words, column):
    use(Ability(*words, amount=1))
    with pytest.raises(KeyError, match="unheard-of"):
        use(with_an_unknown(column, *words))
