"""Playing a position out, with most of the dice's luck taken out of the result."""

from collections.abc import Sequence
from random import Random

from games.bots.oracion.choice import best_move
from games.bots.oracion.prospects import race
from games.engine.chance import FastChance
from games.engine.events import Event
from games.engine.oracion import Table, apply, legal_moves, to_move
from games.engine.oracion.odds import duel_odds


def play_out(table: Table, seat: int, move: str, seed: int) -> float:
    """Play on, and return the result less each duel's luck. Luck is 0 on average, so only noise is lost."""
    dice, mover, luck = _MatchedDice(table, seed), seat, 0.0
    own = table.players[seat]
    while True:
        deaths = own.deaths, table.opponent(own).deaths
        if rolls := [event for event in apply(table, mover, move, dice) if event.kind == "roll"]:
            luck += _luck(rolls if rolls[0].seat == seat else rolls[::-1], *deaths)
        if table.outcome:
            return table.outcome.score(seat) - luck
        mover = to_move(table)[0]
        moves = legal_moves(table, mover)
        move = moves[0] if len(moves) == 1 else best_move(table, mover, moves)


def _luck(rolls: Sequence[Event], own_deaths: int, enemy_deaths: int) -> float:
    """Return how much more the duel added to the chance of winning the game than its odds promised."""
    own, enemy = rolls
    assert own.throw
    assert enemy.throw
    won = race(own_deaths, enemy_deaths + 1)[0]
    tied = race(own_deaths + 1, enemy_deaths + 1)[0]
    lost = race(own_deaths + 1, enemy_deaths)[0]
    odds = duel_odds(own.throw, enemy.throw)
    mine, theirs = (own.amount, own.throw.wins_ties), (enemy.amount, enemy.throw.wins_ties)
    got = won if mine > theirs else tied if mine == theirs else lost
    return got - (odds.win * won + odds.tie * tied + odds.lose * lost)


class _MatchedDice(FastChance):
    """A seat rolls as high or low in a round whatever was played before, so that moves compare fairly."""

    def __init__(self, table: Table, seed: int) -> None:
        self._table, self._seed, self._stream, self._throw = table, seed, Random(seed), 0
        super().__init__(self._stream)

    def roll(self, seat: int, sides: int) -> int:
        if (throw := 2 * self._table.round + seat) != self._throw:
            self._throw = throw
            self._stream.seed(self._seed + throw)
        return super().roll(seat, sides)
