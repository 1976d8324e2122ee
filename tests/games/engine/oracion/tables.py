"""Cards and tables made to order."""

from cards.spec.card import Ability, CardSpec
from games.engine.card import Card
from games.engine.oracion.state import Creature, Player, Table


def row(when, do, target="own-creature", **columns):
    return Ability(when, do, target, **columns)


def creature(name, dice, *rows, element="metal", traits=()):
    return Card(CardSpec(id=name, kind="creature", element=element, dice=dice, traits=traits, abilities=rows))


def support(name, kind, *rows):
    return Card(CardSpec(id=name, kind=kind, abilities=rows))


def facing(own, enemy):
    """The main phase of round 1, with seat 0 to play and empty hands."""
    players = [
        Player(seat, [], creature=Creature(card, face_down=False)) for seat, card in enumerate((own, enemy))
    ]
    return Table(players, initiative=0, round=1, step="main")
