"""Decisions a CPU second in random play, beside two of RLCard's games in the same run.

    uv run --with rlcard==1.2.0 python -m tests.benchmarks.engine_speed [ROUNDS]

The four take turns, a second each, so that a change in the machine's load reaches them all. Dealing is timed.
"""

import os
import sys
import time
from itertools import count
from random import Random
from statistics import median

import django
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.uno.game import UnoGame

from games.bots.simulation import Match, play_match
from games.engine import RULES


def our_games(game):
    """The decisions in each of endless games, played as `simulate --bots random random` plays them."""
    from games.lab.field import shipped_field  # Its module needs Django to be set up.

    cards, decks = shipped_field(game)
    match = Match(game, ["random"] * 2, [[deck, deck] for deck in decks.values()], [*cards.values()], "0")
    return (play_match(match, range(start, start + 20)).decisions for start in count(0, 20))


def rlcard_games(game, actions):
    """On the bare game, without the observations that RLCard's environments encode."""
    random = Random(0)
    game.np_random.seed(0)
    while True:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(random.choice(actions()))
            decisions += 1
        yield decisions


def speed(games):
    start, decisions = time.process_time(), 0
    while time.process_time() < start + 1:
        decisions += next(games)
    return decisions / (time.process_time() - start)


def main(rounds=9):
    gin, uno = GinRummyGame(), UnoGame()
    peers = {
        "gin rummy": rlcard_games(gin, lambda: gin.judge.get_legal_actions()),
        "uno": rlcard_games(uno, uno.get_legal_actions),
    }
    engines = peers | {game: our_games(game) for game in RULES}
    results = [{name: speed(games) for name, games in engines.items()} for _ in range(rounds)]
    print(f"Medians of {rounds} rounds, with the lowest and highest ratio")
    for name in engines:
        line = f"{name:10}{median(result[name] for result in results):9,.0f} a CPU second"
        for peer in peers if name in RULES else ():
            ratios = [result[name] / result[peer] for result in results]
            line += f", {median(ratios):.2f} × {peer} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(line)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
    django.setup()
    main(*map(int, sys.argv[1:]))
