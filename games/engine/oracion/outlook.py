"""The coming duel as a viewer can work it out. It reads a view, so it can give nothing away."""

from typing import NamedTuple

from games.engine.events import Throw
from games.engine.guessing import Blanks
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.duel import throw_of, throw_with
from games.engine.oracion.moves import make_move, obstacle
from games.engine.oracion.odds import Odds, duel_odds
from games.engine.oracion.parts import Part, parts_of
from games.engine.oracion.rounds import reveal
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Effect, Player, Table, copy
from games.engine.oracion.survival import Fate, fate_of
from games.engine.oracion.views import View, table_from


class Side(NamedTuple):
    throw: Throw
    advantage: bool
    effects: list[Effect]
    parts: tuple[Part, ...]


class Outlook(NamedTuple):
    odds: Odds | None  # For the seat asked about. None until both Creatures are face up.
    sides: list[Side]  # By seat; empty without odds.
    after: dict[str, Odds | None]  # What each of the seat's moves would make the odds. None: no duel.
    obstacles: dict[str, str]  # Why a card in the seat's hand cannot be played in the main phase.
    fate: Fate | None  # Of the seat's Creature, where the odds do not tell it.
    fates_after: dict[str, Fate | None]


def outlook(view: View, seat: int) -> Outlook:
    table = table_from(view, [Blanks() for _ in view.players])
    own, enemy = view.players[seat], view.players[1 - seat]
    after: dict[str, Odds | None] = {}
    fates: dict[str, Fate | None] = {}
    if enemy.creature and not enemy.creature.face_down:
        for move in own.moves:
            if " " in move:
                after[move], fates[move] = _duel_after(table, seat, move)
    creature = table.players[seat].creature
    if view.step != "main" or not creature:
        return Outlook(None, [], after, {}, None, fates)
    sides = [_side(*table.players), _side(*reversed(table.players))]
    obstacles = {card.id: reason for card in own.hand if card and (reason := obstacle(creature, card))}
    odds = duel_odds(sides[seat].throw, sides[1 - seat].throw)
    return Outlook(odds, sides, after, obstacles, fate_of(table, seat, odds), fates)


def _side(player: Player, opponent: Player) -> Side:
    effects = effects_on(player, opponent)
    throw, parts = throw_with(effects, player, opponent), parts_of(effects, player, opponent)
    return Side(throw, has_advantage(player, opponent), effects, parts)


def _duel_after(table: Table, seat: int, move: str) -> tuple[Odds | None, Fate | None]:
    table = copy(table)
    own, enemy = table.players[seat], table.players[1 - seat]
    make_move(table, own, move)
    if table.step == "deploy":
        reveal(table)
    if not own.creature or not enemy.creature:
        return None, None
    odds = duel_odds(throw_of(own, enemy), throw_of(enemy, own))
    return odds, fate_of(table, seat, odds)
