"""The coming duel as a viewer can work it out. It reads a view, so it can give nothing away."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engine.card import Card
from games.engine.events import Throw
from games.engine.guessing import UNKNOWN, Blanks
from games.engine.oracion.conditions import has_advantage, reads_turned_up_cards
from games.engine.oracion.duel import throw_of, throw_with
from games.engine.oracion.moves import make_move, obstacle
from games.engine.oracion.odds import Odds, duel_odds
from games.engine.oracion.parts import Part, parts_of
from games.engine.oracion.rounds import reveal
from games.engine.oracion.standing import effects_on, is_silenced, listening
from games.engine.oracion.state import Effect, Player, Table, copy
from games.engine.oracion.survival import Fate, fate_of
from games.engine.oracion.views import View, table_from


class Side(NamedTuple):
    throw: Throw
    advantage: bool
    effects: list[Effect]
    parts: tuple[Part, ...]
    silenced: tuple[Card, ...] = ()  # The player's cards in play that have a silenced ability.


class Outlook(NamedTuple):
    odds: Odds | None  # For the seat asked about. None until its Creature and its rival's are face up.
    sides: dict[int, Side]  # By seat, of those who will roll. Empty outside the main phase.
    # What each of the seat's moves would make the odds, unless a hidden card decides. None: no duel.
    after: dict[str, Odds | None]
    obstacles: dict[str, str]  # Why a card in the seat's hand cannot be played in the main phase.
    fate: Fate | None  # Of the seat's Creature, where the odds do not tell it.
    fates_after: dict[str, Fate | None]


def outlook(view: View, seat: int) -> Outlook:
    table = table_from(view, [Blanks() for _ in view.players])
    own, player = view.players[seat], table.players[seat]
    after: dict[str, Odds | None] = {}
    fates: dict[str, Fate | None] = {}
    others = table.circle(player)[1:]
    if view.step == "main" or all(other.creature and not other.creature.face_down for other in others):
        for move in own.moves:
            if " " in move and not _hangs_on_a_hidden_card(moved := _after(table, seat, move)):
                after[move], fates[move] = _duel(moved, seat)
    if view.step != "main":
        return Outlook(None, {}, after, {}, None, fates)
    sides = {fighter.seat: _side(table.circle(fighter)) for fighter in table.fighters()}
    if not (creature := player.creature):
        return Outlook(None, sides, after, {}, None, fates)
    obstacles = {card.id: reason for card in own.hand if card and (reason := obstacle(creature, card))}
    odds = odds_between(sides, seat, view.rivals[seat])
    return Outlook(odds, sides, after, obstacles, odds and fate_of(table, seat, odds), fates)


def odds_between(sides: Mapping[int, Side], seat: int, rival: int) -> Odds | None:
    return duel_odds(sides[seat].throw, sides[rival].throw) if seat in sides and rival in sides else None


def _side(circle: Sequence[Player]) -> Side:
    effects, (player, rival, *_) = effects_on(*circle), circle
    throw, parts = throw_with(effects, player, rival), parts_of(effects, player, rival)
    return Side(throw, has_advantage(player, rival), effects, parts, _silenced(circle, effects))


def _silenced(circle: Sequence[Player], effects: list[Effect]) -> tuple[Card, ...]:
    if all(effect.row.do != "silence" for effect in effects):
        return ()
    return tuple(
        card
        for card in listening(circle[0])
        if any(is_silenced(card, row, *circle) for row in card.spec.abilities)
    )


def _after(table: Table, seat: int, move: str) -> Table:
    table = copy(table)
    make_move(table, table.players[seat], move)
    if table.step == "deploy":
        reveal(table)
    return table


def _hangs_on_a_hidden_card(table: Table) -> bool:
    """Whether the move turned up a card that the viewer does not know, for an ability to read."""
    for event in table.events:
        shows = event.kind == "show" and UNKNOWN in table.players[event.seat or 0].hand
        if shows or event.card == UNKNOWN.id:
            cards = [card for player in table.players for card in listening(player)]
            return any(reads_turned_up_cards(row) for card in cards for row in card.spec.abilities)
    return False


def _duel(table: Table, seat: int) -> tuple[Odds | None, Fate | None]:
    own = table.players[seat]
    enemy = table.opponent(own)
    if not own.creature or not enemy.creature:
        return None, None
    odds = duel_odds(throw_of(*table.circle(own)), throw_of(*table.circle(enemy)))
    return odds, fate_of(table, seat, odds)
