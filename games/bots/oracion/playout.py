"""Playing a position out, with most of the dice's luck taken out of the result."""

from collections.abc import Mapping, Sequence
from random import Random

from games.bots.oracion.choice import best_move
from games.bots.oracion.prospects import race
from games.bots.oracion.race import race_of_more
from games.engine.chance import FastChance
from games.engine.events import Event
from games.engine.oracion import Table, apply, legal_moves, to_move
from games.engine.oracion.duel import WON, results_of
from games.engine.oracion.odds import duel_odds


def play_out(table: Table, seat: int, move: str, seed: int) -> float:
    """Play on, and return the result less each duel's luck. Luck is 0 on average, so only noise is lost."""
    dice, mover, luck = _MatchedDice(table, seed), seat, 0.0
    own = table.players[seat]
    while True:
        deaths = {player.seat: player.deaths for player in table.by_initiative()}
        if rolls := [event for event in apply(table, mover, move, dice) if event.kind == "roll"]:
            luck += (_luck if len(deaths) == 2 else _luck_among_more)(rolls, seat, deaths)
        if table.outcome:
            return table.outcome.score(seat) - luck
        if own.place:
            return -luck
        mover = to_move(table)[0]
        moves = legal_moves(table, mover)
        move = moves[0] if len(moves) == 1 else best_move(table, mover, moves)


def _luck(rolls: Sequence[Event], seat: int, deaths: Mapping[int, int]) -> float:
    """Return how much more the duel added to the chance of winning the game than its odds promised."""
    own, enemy = rolls if rolls[0].seat == seat else rolls[::-1]
    own_deaths, enemy_deaths = deaths[seat], deaths[enemy.seat or 0]
    assert own.throw
    assert enemy.throw
    won = race(own_deaths, enemy_deaths + 1)[0]
    tied = race(own_deaths + 1, enemy_deaths + 1)[0]
    lost = race(own_deaths + 1, enemy_deaths)[0]
    odds = duel_odds(own.throw, enemy.throw)
    mine, theirs = (own.amount, own.throw.wins_ties), (enemy.amount, enemy.throw.wins_ties)
    got = won if mine > theirs else tied if mine == theirs else lost
    return got - (odds.win * won + odds.tie * tied + odds.lose * lost)


def _luck_among_more(rolls: Sequence[Event], seat: int, deaths: Mapping[int, int]) -> float:
    """Return the same for several duels, with each death weighed as if it were the only one."""
    throws = {roll.seat: roll.throw for roll in rolls if roll.throw}
    seats, luck = sorted(deaths, key=lambda each: each != seat), 0.0
    before = race_of_more(*(deaths[each] for each in seats))[0]
    for fighter, result in results_of(rolls).items():
        if_dead = race_of_more(*(deaths[each] + (each == fighter) for each in seats))[0]
        odds = duel_odds(throws[fighter], throws[rolls[0].rivals[fighter]])
        luck += ((result == WON) - odds.win) * 2 * (before - if_dead)
    return luck


class _MatchedDice(FastChance):
    """A seat rolls as high or low in a round whatever was played before, so that moves compare fairly."""

    def __init__(self, table: Table, seed: int) -> None:
        self._table, self._seed, self._stream, self._throw = table, seed, Random(seed), 0
        super().__init__(self._stream)

    def roll(self, seat: int, sides: int) -> int:
        if (throw := len(self._table.players) * self._table.round + seat) != self._throw:
            self._throw = throw
            self._stream.seed(self._seed + throw)
        return super().roll(seat, sides)
