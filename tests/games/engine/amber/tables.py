"""Made-up cards, and tables reached with them by stacked decks."""

from cards.spec.card import Ability, CardSpec
from games.engine import amber
from games.engine.card import Card


class Stacked:
    """No shuffle, and seat 0 wins the toss."""

    def shuffle(self, seat, deck):
        pass

    def toss(self):
        return 0


def ally(name, strength, life, *traits, cost=0):
    numbers = {"cost": cost, "level": 0, "strength": strength, "life": life}
    return Card(CardSpec(id=name, kind="ally", element="sword", traits=traits, **numbers))


def event(name, do, target, amount=None, cost=0):
    row = Ability("play", do, target, amount=amount)
    return Card(CardSpec(id=name, kind="event", element="staff", cost=cost, abilities=(row,)))


def after(decks, *moves):
    table, _ = amber.start(decks, Stacked())
    for move in moves:
        amber.apply(table, table.turn, move, Stacked())
    return table
