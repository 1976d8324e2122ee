"""Calls of release 1.0.0 that the site itself no longer makes, or makes in another way."""

from cards.sets import shipped_cards
from cards.spec.card import CardSpec
from cards.spec.deck_list import CardNames
from games.engine.amber.state import Place, Player
from games.engine.card import Card, take_last


def test_take_last():
    first, tool, last = (Card(CardSpec(id="card", kind=kind)) for kind in ("action", "tool", "action"))
    pile = [first, last, tool]
    assert (take_last(pile, "action"), take_last(pile, "building"), pile) == (last, None, [first, tool])


def test_ally_at():
    card = Card(CardSpec(id="card", kind="ally"))
    player = Player(0, (), [], field=[ally := Place(card, 0, threat=False), Place(card, 0)])
    assert [player.ally_at(index) for index in (-1, 0, 1, 2)] == [None, ally, None, None]


def test_card_names():
    names = CardNames(shipped_cards("oracion").values())
    assert names.closest("Soap Buble", 80) == ("soap-bubble", "Soap Bubble", 99)
    assert names.closest("Soap Buble", 100) is None
    assert names.overlapping("A shiny Soap Bubble").card == "soap-bubble"
