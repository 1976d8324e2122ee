"""Seeded random games with the shipped cards, for suites that sweep over positions."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from games.engine import RULES
from games.engine.chance import FastChance
from games.lab.field import shipped_field

field = cache(shipped_field)


class Moment(NamedTuple):
    rules: Any
    table: Any
    decks: list
    events: list
    random: Random


def mixed_deck(game, random):
    """A starter deck with a third of it changed, so that all cards meet in time."""
    cards, decks = field(game)
    deck = random.choice(list(decks.values()))
    return random.sample(deck, len(deck) - 8) + random.sample(list(cards.values()), 8)


def moments(game, seed, seats=2):
    """Each position of one game, the last included. The table is the live one: copy it to change it.

    At a table of more than two, now and then a player leaves.
    """
    rules, random = RULES[game], Random(seed)
    decks = [mixed_deck(game, random) for _ in range(seats)]
    chance = FastChance(random)
    table, events = rules.start(decks, chance)
    while True:
        yield Moment(rules, table, decks, events, Random(random.random()))
        if not (asked := rules.to_move(table)):
            return
        if seats > 2 and random.random() < 0.005:
            leaver = random.choice(table.by_initiative())
            events = rules.leave(table, [leaver.seat], "conceded", chance)
            continue
        seat = random.choice(asked)
        events = rules.apply(table, seat, random.choice(rules.legal_moves(table, seat)), chance)
