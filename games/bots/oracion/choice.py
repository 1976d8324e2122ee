"""Choosing a move by looking one move ahead."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from cards.spec.card import CardSpec
from cards.spec.filters import NOT
from games.bots.oracion.prospects import prospects
from games.bots.sight import Sight
from games.engine.card import Card
from games.engine.guessing import UNKNOWN, Blanks
from games.engine.oracion.moves import legal_moves, make_move
from games.engine.oracion.rounds import reveal
from games.engine.oracion.state import Creature, Table, copy
from games.engine.oracion.views import table_from

# Stands in for another player's Creature until that is known.
_USUAL_ENEMY = Card(CardSpec(id="?", kind="creature", dice="1d10+2d6"))
_LUCK = 0.4  # The chance that a hidden card is of the sort that an ability hopes to turn up.


def choose(sight: Sight, random: Random) -> str:
    table = table_from(sight.view, [Blanks() for _ in sight.view.players])
    return best_move(table, sight.seat, sight.moves)


def best_move(table: Table, seat: int, moves: Sequence[str]) -> str:
    """Return the move with the best prospects. It reads no hidden card, so no playout is won by peeking."""
    for other in table.by_initiative() if table.step != "main" else ():
        if other.seat != seat and (other.creature is None or other.creature.face_down):
            table = copy(table)
            table.players[other.seat].creature = Creature(_USUAL_ENEMY)
    # Of equal moves the last is taken, which is to pass: a card that changes nothing is kept.
    return max(reversed(moves), key=lambda move: _prospects_after(table, seat, move))


def _prospects_after(table: Table, seat: int, move: str) -> float:
    if move == "pass":
        return prospects(table, seat)
    card_id = move.partition(" ")[2]
    for card in table.players[seat].hand:
        if card.id == card_id and (hoped_for := _hoped_for(card)):
            lucky, unlucky = (_try(_stacked(table, seat, each), seat, move) for each in hoped_for)
            return _LUCK * lucky + (1 - _LUCK) * unlucky
    return _try(copy(table), seat, move)


def _try(table: Table, seat: int, move: str) -> float:
    make_move(table, table.players[seat], move)
    if move == "retire":
        table.step = "deploy"
        return max((_prospects_after(table, seat, move) for move in legal_moves(table, seat)), default=-1.0)
    if table.step == "deploy":
        reveal(table)
    return prospects(table, seat)


@lru_cache(maxsize=4096)
def _hoped_for(card: Card) -> tuple[Card, Card] | None:
    """Return a card that passes this one's filters on shown cards and one that fails them, if it has any."""
    filters = set()
    for row in card.spec.abilities:
        filters |= {row.filter if row.do == "show" else None, row.per_filter if row.per == "shown" else None}
        filters.add(row.if_filter if row.condition == "shown" else None)
    wanted = tuple(each for each in filters if each and not each.startswith(NOT))
    unwanted = tuple(each.removeprefix(NOT) for each in filters if each and each.startswith(NOT))
    if not wanted and not unwanted:
        return None
    return Card(replace(UNKNOWN.spec, tags=wanted)), Card(replace(UNKNOWN.spec, tags=unwanted))


def _stacked(table: Table, seat: int, card: Card) -> Table:
    """Return a copy with this card in place of each that the seat cannot see."""
    table = copy(table)
    for player in table.players:
        player.deck = [card] * len(player.deck)
        if player.seat != seat:
            player.hand = [card] * len(player.hand)
    return table
