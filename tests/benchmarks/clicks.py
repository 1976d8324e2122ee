"""How many of a player's clicks decide nothing, without and with the shortcuts.

    uv run python -m tests.benchmarks.clicks [GAMES]

The `normal` computer player stands in for people, in seeded games between the starter decks. With the
shortcuts it uses "Keep and end the turn" whenever it would do both. Between people it starts a standing pass
when it can only pass, and spends a click on stopping it when it wants to play a card.
"""

import os
import sys
from itertools import cycle, permutations
from random import Random
from typing import NamedTuple

import django

from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.engine import RULES
from games.engine.chance import FastChance
from games.engine.shortcuts import END_TURN, PASS, ends_standing_pass, keeps_card


class Decision(NamedTuple):
    seat: int
    move: str
    choices: int
    events: list

    @property
    def is_forced(self):
        return self.choices == 1


def decisions(game, decks, catalogue, seed):
    rules, chance, random = RULES[game], FastChance(Random(seed)), Random(seed)
    table, _ = rules.start(decks, chance)
    while seats := rules.to_move(table):
        seat = seats[0]
        moves = rules.legal_moves(table, seat)
        sight = Sight(game, seat, rules.view(table, (seat,)), moves, decks[seat], catalogue)
        move = choose_move("normal", sight, random)
        yield Decision(seat, move, len(moves), rules.apply(table, seat, move, chance))


def every_move(played, seat):
    return [decision for decision in played if decision.seat == seat]


def between_people(played, seat):
    is_passing, previous = False, ""
    for decision in played:
        if decision.seat == seat:
            if is_passing and decision.move.startswith("play"):
                yield decision._replace(move="stop")
            ends_in_one_click = decision.move == END_TURN and keeps_card(previous)
            if not ends_in_one_click and not (is_passing and decision.move == PASS):
                yield decision
            is_passing |= decision.move == PASS and decision.is_forced
        is_passing &= not ends_standing_pass(decision.events, seat)
        previous = decision.move


def against_computer(played, seat):
    """A forced move makes itself, so the player never starts a standing pass."""
    previous = ""
    for decision in played:
        ends_in_one_click = decision.move == END_TURN and keeps_card(previous)
        if decision.seat == seat and not decision.is_forced and not ends_in_one_click:
            yield decision
        previous = "" if decision.is_forced else decision.move


def main(count=200):
    from games.lab.field import shipped_field  # Its module needs Django to be set up.

    print(f"{'':28}{'clicks a game':>14}{'no alternative':>16}{'three or more':>15}{'Pass or End':>13}")
    for game in RULES:
        cards, decks = shipped_field(game)
        pairings = zip(range(count), cycle(permutations(decks.values(), 2)), strict=False)
        games = [list(decisions(game, pair, [*cards.values()], seed)) for seed, pair in pairings]
        for way in (every_move, against_computer, between_people):
            clicks = [click for played in games for seat in (0, 1) for click in way(played, seat)]
            forced = sum(click.is_forced for click in clicks) / len(clicks)
            wide = sum(click.choices > 2 for click in clicks) / len(clicks)
            idle = sum(click.move in (PASS, END_TURN) for click in clicks) / len(clicks)
            name = way.__name__.replace("_", " ")
            print(f"{game:9}{name:19}{len(clicks) / count / 2:14.1f}{forced:16.1%}{wide:15.1%}{idle:13.1%}")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
    django.setup()
    main(*map(int, sys.argv[1:]))
