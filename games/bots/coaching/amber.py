"""What a move in Amber Card leads to."""

from games.bots.amber import play_on
from games.engine.amber import Table
from games.engine.amber.standing import stats

PLAYOUTS = 300
WORTH = {"life": 0.8, "enemy-life": -0.8, "strength": 1.3, "enemy-strength": -1.3, "ohr": 2.0, "cabal": 1.5}

_COMBATS_AHEAD = 3  # Time enough for most Threats to arrive.
_MOST_PHASES = 100


def result(table: Table, seat: int, move: str, seed: int) -> float:
    play_on(table, move, seed, _MOST_PHASES)
    return table.outcome.score(seat) if table.outcome else 0.5


def measures(table: Table, seat: int, move: str, seed: int) -> dict[str, float]:
    bout = table.bout
    play_on(table, move, seed, _COMBATS_AHEAD)
    if table.bout != bout:
        return {}
    own, numbers = table.players[seat], stats(table)
    found: dict[str, float] = {"ohr": len(own.ohr), "cabal": len(own.cabal)}
    for whose, player in (("", own), ("enemy-", table.opponent(own))):
        found[f"{whose}life"] = max(player.life, 0)
        found[f"{whose}strength"] = sum(numbers[place].strength for place in player.field if place in numbers)
    return found
