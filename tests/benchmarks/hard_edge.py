"""What `hard` scores against `normal` in mirror matches, with most of the luck taken out.

    python -m tests.benchmarks.hard_edge GAME GAMES

A game of `hard` takes many seconds, and counting wins needs thousands for an interval of two points. But its
score is one half plus what it gains by each move in which it departs from `normal` (the performance
difference lemma). A gain is measured from the true position, by playing both moves out with `normal` on both
sides. That needs about a twentieth of the games. Each line gives both measures for the games so far.
"""

import os
import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

import django

from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.bots.tally import Tally
from games.engine import RULES
from games.engine.chance import FastChance

PLAYOUTS = 100  # For each side of a departure.


class Mirror:
    def __init__(self, game, deck, catalogue):
        self.game, self.rules, self.deck, self.catalogue = game, RULES[game], deck, catalogue

    def move(self, level, table, seat, random):
        view, moves = self.rules.view(table, (seat,)), self.rules.legal_moves(table, seat)
        return choose_move(level, Sight(self.game, seat, view, moves, self.deck, self.catalogue), random)

    def play(self, hard_seat, random):
        """The result for `hard`, and the sum of its gains."""
        chance, gains = FastChance(random), 0.0
        table, _ = self.rules.start([self.deck, self.deck], chance)
        while seats := self.rules.to_move(table):
            seat = seats[0]
            move = usual = self.move("normal", table, seat, random)
            if seat == hard_seat and (move := self.move("hard", table, seat, random)) != usual:
                seeds = [random.getrandbits(32) for _ in range(PLAYOUTS)]
                gains += fmean(
                    self.play_out(table, seat, move, seed) - self.play_out(table, seat, usual, seed)
                    for seed in seeds
                )
            self.rules.apply(table, seat, move, chance)
        return self.result(table, hard_seat), gains

    def play_out(self, table, seat, move, seed):
        table, random = self.rules.copy(table), Random(seed)
        chance = FastChance(random)
        for player in table.players:
            chance.shuffle(player.seat, player.deck)
        self.rules.apply(table, seat, move, chance)
        while seats := self.rules.to_move(table):
            self.rules.apply(table, seats[0], self.move("normal", table, seats[0], random), chance)
        return self.result(table, seat)

    def result(self, table, seat):
        winner = self.rules.outcome(table).winner
        return 0.5 if winner is None else float(winner == seat)


def main(game, games):
    from games.lab.field import shipped_field  # Its module needs Django to be set up.

    field = shipped_field(game)
    mirrors = [Mirror(game, deck, list(field.cards.values())) for deck in field.decks.values()]
    tally, gains = Tally(), []
    for number in range(games):
        result, gain = mirrors[number // 2 % len(mirrors)].play(number % 2, Random(number))
        tally += Tally(wins=int(result == 1), losses=int(result == 0), draws=int(result == 0.5))
        gains.append(gain)
        if number % 2:
            print(
                f"{tally.games} games: {tally.score.value:.1%} ± {tally.score.margin:.1%} by results, "
                f"{0.5 + fmean(gains):.1%} ± {1.96 * stdev(gains) / sqrt(len(gains)):.1%} by gains",
                flush=True,
            )


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
    django.setup()
    main(sys.argv[1], int(sys.argv[2]))
