"""What a move in Amber Card leads to."""

from random import Random

from games.bots.amber import quick_move
from games.engine.amber import Table, apply, legal_moves
from games.engine.amber.standing import stats
from games.engine.chance import FastChance

PLAYOUTS = 300
WORTH = {"life": 0.8, "enemy-life": -0.8, "strength": 1.3, "enemy-strength": -1.3, "ohr": 2.0, "cabal": 1.5}

_COMBATS_AHEAD = 3  # Time enough for most Threats to arrive.
_MOST_PHASES = 100


def result(table: Table, seat: int, move: str, seed: int) -> float:
    _play_on(table, move, seed, _MOST_PHASES)
    return table.outcome.score(seat) if table.outcome else 0.5


def measures(table: Table, seat: int, move: str, seed: int) -> dict[str, float]:
    bout = table.bout
    _play_on(table, move, seed, _COMBATS_AHEAD)
    if table.bout != bout:
        return {}
    own, numbers = table.players[seat], stats(table)
    found: dict[str, float] = {"ohr": len(own.ohr), "cabal": len(own.cabal)}
    for whose, player in (("", own), ("enemy-", table.opponent(own))):
        found[f"{whose}life"] = max(player.life, 0)
        found[f"{whose}strength"] = sum(numbers[place].strength for place in player.field if place in numbers)
    return found


def _play_on(table: Table, move: str, seed: int, phases: int) -> None:
    chance, bout, last_phase = FastChance(Random(seed)), table.bout, table.phase + phases
    while True:
        apply(table, table.turn, move, chance)
        if table.outcome or table.bout != bout or table.phase >= last_phase:
            return
        moves = legal_moves(table, table.turn)
        move = moves[0] if len(moves) == 1 else quick_move(table, moves)
