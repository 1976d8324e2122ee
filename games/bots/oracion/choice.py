"""Choosing a move by looking one move ahead."""

from collections.abc import Sequence
from random import Random

from cards.spec.card import CardSpec
from games.bots.oracion.prospects import prospects
from games.bots.sight import Sight
from games.engine.card import Card
from games.engine.guessing import Blanks
from games.engine.oracion.moves import legal_moves, make_move
from games.engine.oracion.rounds import reveal
from games.engine.oracion.state import Creature, Table, copy
from games.engine.oracion.views import table_from

# Faces the player until the opponent's Creature is known.
_USUAL_ENEMY = Card(CardSpec(id="?", kind="creature", dice="1d10+2d6"))


def choose(sight: Sight, random: Random) -> str:
    table = table_from(sight.view, [Blanks(), Blanks()])
    return best_move(table, sight.seat, sight.moves)


def best_move(table: Table, seat: int, moves: Sequence[str]) -> str:
    """Return the move with the best prospects. It reads no hidden card, so no playout is won by peeking."""
    enemy = table.opponent(table.players[seat]).creature
    if enemy is None or enemy.face_down:
        table = copy(table)
        table.opponent(table.players[seat]).creature = Creature(_USUAL_ENEMY)
    # Of equal moves the last is taken, which is to pass: a card that changes nothing is kept.
    return max(reversed(moves), key=lambda move: _prospects_after(table, seat, move))


def _prospects_after(table: Table, seat: int, move: str) -> float:
    if move in ("pass", "keep"):
        return prospects(table, seat)
    table = copy(table)
    make_move(table, table.players[seat], move)
    if move == "retire":
        table.step = "deploy"
        return max((_prospects_after(table, seat, move) for move in legal_moves(table, seat)), default=-1.0)
    if table.step == "deploy":
        reveal(table)
    return prospects(table, seat)
