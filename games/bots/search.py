"""Monte Carlo search: try each move in many resampled states, and play them out."""

from math import ceil, log2, sqrt
from random import Random
from statistics import fmean, pstdev
from typing import Any

from games.bots.sight import Sight, Strategy
from games.engine import RULES
from games.engine.chance import FastChance
from games.engine.protocol import Rules

_DOUBT = 1.0  # Standard errors by which a move must beat the heuristics' choice to replace it.


def search(sight: Sight, strategy: Strategy, playouts: int, random: Random) -> str:
    """Halves the candidates in rounds, so that the close ones get most of the playouts."""
    rules = RULES[sight.game]
    favourite = strategy.choose(sight, random)
    rivals = [move for move in sight.moves if move != favourite]
    scores: dict[str, list[float]] = {move: [] for move in sight.moves}
    rounds = ceil(log2(len(rivals))) + 1
    for _ in range(rounds):
        for _ in range(max(playouts // rounds // (len(rivals) + 1), 1)):
            # Every move meets the same cards and dice, so luck cancels out of their differences.
            table = rules.resample(sight.view, sight.seat, sight.own_deck, sight.catalogue, random)
            seed = random.getrandbits(32)
            for move in (favourite, *rivals):
                scores[move].append(
                    _play_out(rules, strategy, rules.copy(table), sight.seat, move, Random(seed))
                )
        rivals = sorted(rivals, key=lambda move: -sum(scores[move]))[: ceil(len(rivals) / 2)]
    gains = [rival - usual for rival, usual in zip(scores[rivals[0]], scores[favourite], strict=True)]
    return rivals[0] if fmean(gains) > _DOUBT * pstdev(gains) / sqrt(len(gains)) else favourite


def _play_out(
    rules: Rules[Any, Any], strategy: Strategy, table: Any, seat: int, move: str, random: Random
) -> float:
    chance = FastChance(random)
    rules.apply(table, seat, move, chance)
    while (outcome := rules.outcome(table)) is None:
        mover = rules.to_move(table)[0]
        moves = rules.legal_moves(table, mover)
        rules.apply(
            table,
            mover,
            moves[0] if len(moves) == 1 else strategy.playout_move(table, mover, moves, random),
            chance,
        )
    return 0.5 if outcome.winner is None else float(outcome.winner == seat)
