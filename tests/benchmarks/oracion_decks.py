"""How full the hands of Oracion's starter decks stay, and what each card is worth in its own deck.

    uv run python -m tests.benchmarks.oracion_decks hands [GAMES] [SEED]
    uv run python -m tests.benchmarks.oracion_decks blanks [GAMES] [SEED]

Both play `normal` against `normal`, with two different decks. `hands` looks at both hands as each main phase
begins. `blanks` adds an Action with no text to every deck, and compares the games in which a card came early
with those in which the blank did. It takes each duel's luck out of the score, which only removes noise.
"""

import os
import sys
from collections import defaultdict
from itertools import cycle, permutations
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

import django

from cards.spec.card import CardSpec
from games.bots.levels import choose_move
from games.bots.oracion.prospects import race
from games.bots.sight import Sight
from games.bots.tally import Estimate
from games.engine import oracion
from games.engine.card import Card
from games.engine.chance import FastChance
from games.engine.oracion.moves import is_deployable
from games.engine.oracion.odds import duel_odds

BLANK = Card(CardSpec(id="(blank)", kind="action"))
EARLY_DRAWS = 3  # After those of round 1.


class Side(NamedTuple):
    early: list[Card]
    hands: dict[int, list[Card]]  # By round.
    score: float  # Without the luck of the duels.


def luck(rolls, deaths):
    """Return how much more a duel gave seat 0 than its odds promised, as a chance of winning the game."""
    own, enemy = sorted(rolls, key=lambda roll: roll.seat)
    won, tied, lost = (race(deaths[0] + a, deaths[1] + b)[0] for a, b in ((0, 1), (1, 1), (1, 0)))
    odds = duel_odds(own.throw, enemy.throw)
    mine, theirs = ((roll.amount, roll.throw.wins_ties) for roll in (own, enemy))
    got = won if mine > theirs else tied if mine == theirs else lost
    return got - (odds.win * won + odds.tie * tied + odds.lose * lost)


def play(decks, seed):
    random = Random(seed)
    chance = FastChance(random)
    table, _ = oracion.start(decks, chance)
    early = [player.hand + player.deck[:EARLY_DRAWS] for player in table.players]
    hands, lucky = ({}, {}), 0.0
    while seats := oracion.to_move(table):
        if table.step == "main":
            for player in table.players:
                hands[player.seat].setdefault(table.round, list(player.hand))
        seat, deaths = seats[0], [player.deaths for player in table.players]
        moves = oracion.legal_moves(table, seat)
        sight = Sight("oracion", seat, oracion.view(table, (seat,)), moves, decks[seat], ())
        events = oracion.apply(table, seat, choose_move("normal", sight, random), chance)
        if rolls := [event for event in events if event.kind == "roll"]:
            lucky += luck(rolls, deaths)
    score = table.outcome.score(0) - lucky
    return map(Side, early, hands, (score, 1 - score))


def sides(decks, count, seed):
    """Yield the slug and the `Side` of both players of each game."""
    for number, slugs in zip(range(int(count)), cycle(permutations(decks, 2)), strict=False):
        yield from zip(slugs, play([decks[slug] for slug in slugs], f"{seed}:{number}"), strict=True)


def estimate(values):
    return Estimate(fmean(values), 1.96 * (variance(values) / len(values)) ** 0.5)


def hands(decks, count=900, seed=1):
    played = [side for _, side in sides(decks, count, seed)]
    print(f"{'round':8}{'cards':>13}{'not to deploy':>15}{'one or none':>13}")
    for number in range(1, 7):
        held = [side.hands[number] for side in played if number in side.hands]
        size, margin = estimate([len(hand) for hand in held])
        others = fmean(sum(not is_deployable(card) for card in hand) for hand in held)
        print(f"{number:<8}{size:6.2f} ± {margin:.2f}{others:15.2f}{fmean(len(h) < 2 for h in held):13.0%}")


def blanks(decks, count=18000, seed=1):
    scores = {slug: defaultdict(list) for slug in decks}
    for slug, side in sides({slug: [*deck, BLANK] for slug, deck in decks.items()}, count, seed):
        for card in side.early:
            scores[slug][card.id].append(100 * side.score)
    for slug, by_card in scores.items():
        blank = estimate(by_card.pop(BLANK.id))
        print(f"{slug}: points above the blank")
        for gain, card in sorted((estimate(its).minus(blank), card) for card, its in by_card.items()):
            print(f"  {card:24}{gain.value:+6.1f} ± {gain.margin:.1f}")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
    django.setup()
    from games.lab.field import shipped_field  # Its module needs Django to be set up.

    {"hands": hands, "blanks": blanks}[sys.argv[1]](shipped_field("oracion").decks, *sys.argv[2:])
