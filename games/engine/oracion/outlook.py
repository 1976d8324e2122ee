"""The coming duel as a viewer can work it out. It reads a view, so it can give nothing away."""

from typing import NamedTuple

from games.engine.events import Throw
from games.engine.guessing import Blanks
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.duel import throw_of
from games.engine.oracion.moves import make_move, obstacle
from games.engine.oracion.odds import Odds, duel_odds
from games.engine.oracion.rounds import reveal
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Effect, Table, copy
from games.engine.oracion.views import View, table_from


class Side(NamedTuple):
    throw: Throw
    advantage: bool
    effects: list[Effect]


class Outlook(NamedTuple):
    odds: Odds | None  # For the seat asked about. None until both Creatures are face up.
    sides: list[Side]  # By seat; empty without odds.
    after: dict[str, Odds | None]  # What each of the seat's moves would make the odds. None: no duel.
    obstacles: dict[str, str]  # Why a card in the seat's hand cannot be played in the main phase.


def outlook(view: View, seat: int) -> Outlook:
    table = table_from(view, [Blanks() for _ in view.players])
    own, enemy = view.players[seat], view.players[1 - seat]
    enemy_is_known = enemy.creature is not None and not enemy.creature.face_down
    after = {move: _odds_after(table, seat, move) for move in own.moves if " " in move and enemy_is_known}
    creature = table.players[seat].creature
    if view.step != "main" or not creature:
        return Outlook(None, [], after, {})
    sides = [
        Side(throw_of(player, other), has_advantage(player, other), effects_on(player, other))
        for player, other in (table.players, reversed(table.players))
    ]
    obstacles = {card.id: reason for card in own.hand if card and (reason := obstacle(creature, card))}
    return Outlook(duel_odds(sides[seat].throw, sides[1 - seat].throw), sides, after, obstacles)


def _odds_after(table: Table, seat: int, move: str) -> Odds | None:
    table = copy(table)
    own, enemy = table.players[seat], table.players[1 - seat]
    make_move(table, own, move)
    if table.step == "deploy":
        reveal(table)
    return duel_odds(throw_of(own, enemy), throw_of(enemy, own)) if own.creature and enemy.creature else None
