"""What a move in Oracion leads to."""

from random import Random

from games.bots.oracion import play_out as result
from games.bots.oracion.choice import best_move
from games.engine.chance import FastChance
from games.engine.oracion import Table, apply, legal_moves, to_move
from games.engine.oracion.odds import duel_odds

__all__ = ["PLAYOUTS", "WORTH", "measures", "result"]

PLAYOUTS = 150
WORTH = {"duel": 1.0, "next-duel": 0.9, "death": -0.5, "hand": 0.12, "rivals-hand": -0.1, "equipment": 0.15}


def measures(table: Table, seat: int, move: str, seed: int) -> dict[str, float]:
    """Return the odds of this duel and the next, and what the player has when this round is over."""
    chance, mover, found = FastChance(Random(seed)), seat, {}
    own = table.players[seat]
    rival, deaths, this_round = table.opponent(own), own.deaths, table.round
    while True:
        round_of_move = table.round
        events = apply(table, mover, move, chance)
        throws = {event.seat: event.throw for event in events if event.kind == "roll" and event.throw}
        if seat in throws and rival.seat in throws:
            duel = "duel" if round_of_move == this_round else "next-duel"
            found[duel] = duel_odds(throws[seat], throws[rival.seat]).win
        if round_of_move == this_round and (table.outcome or table.round > this_round):
            equipment = len(own.buildings) + len(own.creature.tools if own.creature else ())
            found |= {"death": own.deaths > deaths, "equipment": equipment}
            found |= {"hand": len(own.hand), "rivals-hand": len(rival.hand)}
        if table.outcome or table.round > this_round + 1:
            return found
        rival, mover = table.opponent(own), to_move(table)[0]
        moves = legal_moves(table, mover)
        move = moves[0] if len(moves) == 1 else best_move(table, mover, moves)
