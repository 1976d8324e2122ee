"""Heuristics for Amber Card.

A play is judged by making it on a copy of the table and letting the Allies fight on. So it is the engine that
reads the card's abilities, and a card that staff add later is valued like any other.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import tanh
from random import Random

from cards.spec.card import CardSpec
from games.bots.sight import Sight
from games.engine.amber import Table, apply, copy, legal_moves
from games.engine.amber.choices import Named, parse
from games.engine.amber.combat import combat
from games.engine.amber.moves import make_move
from games.engine.amber.standing import Stats, stats
from games.engine.amber.state import Place, Player
from games.engine.amber.turns import finish_turns, start_turn
from games.engine.amber.views import table_from
from games.engine.card import Card
from games.engine.chance import FastChance
from games.engine.guessing import UNKNOWN, Blanks

PLAYOUTS = 1500

_COMBATS_AHEAD = 2
_PHASES_PLAYED_OUT = 9  # So that an early move takes little longer than a late one.
_RESULT = 0.25  # The share of a playout's score that is for winning, by whatever margin.
_CLEAR_LEAD = 20

# What things are worth, in points of an Ally's strength.
_PLAYER_LIFE = 0.8
_ALLY_LIFE = 0.5
_KEYWORD = 0.5
_OHR = 0.7
_DRAW = 2.5
_PENDING = 2.5  # A delayed effect, or an Event that waits to be set off.
_TURN_TO_WAIT = 0.5  # For a Threat, beyond the first.
_DEFEAT = -30.0


def choose(sight: Sight, random: Random) -> str:
    table = table_from(sight.view, [_TypicalThreats(len(player.ohr)) for player in sight.view.players])
    if table.choosing is not None:
        return max(sight.moves, key=lambda move: _prospects(table, move, _COMBATS_AHEAD))
    plays = [move for move in sight.moves if move.startswith(("play", "activate"))]
    instead = _put_aside(table.players[sight.seat], sight.moves)
    if not plays:
        return instead
    # Making Ôhr does not end the turn, so a play is weighed against keeping the card for later.
    waits = [move for move in sight.moves if move.startswith(("cabal", "end"))]
    if instead.startswith(("ohr", "discard")) and not waits:
        waits = [instead]
    # An ability that gains nothing is left unused, since it may have a price or few uses.
    ranked = sorted(plays + waits, key=lambda move: move.startswith("activate"))
    best = max(ranked, key=lambda move: _prospects(table, move, _COMBATS_AHEAD))
    return best if best in plays else instead


def play_out(table: Table, seat: int, move: str, seed: int) -> float:
    """Play on and score the result and the size of the lead, which tells more and so needs fewer playouts."""
    bout, own = table.bout, table.players[seat]
    enemy = table.opponent(own)
    play_on(table, move, seed, _PHASES_PLAYED_OUT)
    if table.bout != bout or (table.outcome and table.outcome.winner is None):
        return 0.5
    if table.outcome:
        return _RESULT * (own.life > 0) + (1 - _RESULT) * _as_score(own.life - enemy.life)
    numbers = stats(table)
    return _as_score(_side_worth(own, numbers) - _side_worth(enemy, numbers))


def play_on(table: Table, move: str, seed: int, phases: int) -> None:
    """Make the move, and then quick ones, until the bout ends or so many phases have, this one included."""
    chance, bout, last_phase = FastChance(Random(seed)), table.bout, table.phase + phases
    while True:
        apply(table, table.turn, move, chance)
        if table.outcome or table.bout != bout or table.phase >= last_phase:
            return
        moves = legal_moves(table, table.turn)
        move = moves[0] if len(moves) == 1 else quick_move(table, moves)


def _as_score(lead: float) -> float:
    return (1 + tanh(lead / _CLEAR_LEAD)) / 2


def quick_move(table: Table, moves: Sequence[str]) -> str:
    """Plays whatever it can, the costliest card first, and looks no further than the play itself."""
    player = table.players[table.turn]
    if table.choosing is not None:
        return _best_now(table, moves)
    plays = [move for move in moves if move.startswith("play")]
    if not plays and (abilities := [move for move in moves if move.startswith("activate")]):
        best = _best_now(table, ["end", *abilities])
        return _put_aside(player, moves) if best == "end" else best
    if len(plays) > 1 and not player.drawn:
        costs = {card.id: card.cost for card in player.cabal}
        costliest = max((move.split(" ")[1] for move in plays), key=costs.__getitem__)
        plays = [move for move in plays if move.split(" ")[1] == costliest]
    if len(plays) > 1:
        return _best_now(table, plays)
    return plays[0] if plays else _put_aside(player, moves)


def _best_now(table: Table, moves: Sequence[str]) -> str:
    return max(moves, key=lambda move: _prospects(table, move, 0))


def _choose_arrival(table: Table) -> Named:
    return parse(_best_now(table, legal_moves(table, table.turn)))


def _put_aside(player: Player, moves: Sequence[str]) -> str:
    """Choose a move that plays nothing. A card waits in the Cabal, where it can still become Ôhr (A15)."""
    if player.drawn:
        wait = f"cabal {player.drawn.id}"
        return (
            wait if wait in moves else next((move for move in moves if not move.startswith("play")), moves[0])
        )
    spare = [card for card in player.cabal if f"ohr {card.id}" in moves]
    if not spare or not player.cabal_is_full:
        return "end"
    next_ohr = len(player.ohr) + 1
    least_missed = min(spare, key=lambda card: (card.cost == next_ohr, card.kind == "ally", -card.cost))
    return f"ohr {least_missed.id}"


def _prospects(table: Table, move: str, combats: int) -> float:
    """Return the player's lead after the move and so many combats, if no other card were played."""
    table = copy(table)
    player = table.players[table.turn]
    if move != "end":
        make_move(table, player, move)
    for _ in range(combats):
        finish_turns(table, _choose_arrival)
        combat(table)
        if any(each.life <= 0 for each in table.players):
            break
        start_turn(table, table.players[table.first])
    numbers = stats(table)
    pending = sum(_PENDING if each.seat == player.seat else -_PENDING for each in table.delayed)
    lead = _side_worth(player, numbers) - _side_worth(table.opponent(player), numbers)
    return lead + _cabal_worth(player) + pending


def _side_worth(player: Player, numbers: dict[Place, Stats]) -> float:
    worth = _PLAYER_LIFE * player.life + _OHR * len(player.ohr) + _DEFEAT * (player.life <= 0)
    for place in player.field:
        its = numbers.get(place) or Stats(place.card.strength, place.card.life, place.card.traits)
        life_left = its.life - place.wounds - 2 * place.poisoned
        worth += 1 + its.strength + _ALLY_LIFE * life_left + _KEYWORD * len(its.keywords)
        if "cannot-strike" in its.keywords:
            worth -= its.strength + _KEYWORD
        if place.threat:
            worth -= _TURN_TO_WAIT * max(min(place.card.level, 6) - place.markers - 1, 0)
        elif place.card.spec.abilities and place.boosts.silenced:
            worth -= len(place.card.spec.abilities)
    worth += _DRAW * player.draws_due + sum(_PENDING + card.cost for card in player.watching)
    return worth + sum(2 + artefact.cost for artefact in player.artefacts)


def _cabal_worth(player: Player) -> float:
    """Value the best card that waits for its moment. Only one counts, as the other place is better free."""
    waiting = [card for card in player.cabal + player.returning if card is not UNKNOWN]
    return max((0.7 * card.cost + (-1 if card.kind == "ally" else 1) for card in waiting), default=0)


class _TypicalThreats(Blanks):
    """Takes a hidden Threat for an ordinary Ally that its owner can afford."""

    def __init__(self, ohr: int) -> None:
        self._ohr = ohr

    def card(self, fits: Callable[[Card], bool]) -> Card:
        return _ordinary_ally(min(self._ohr, 5))


@cache
def _ordinary_ally(cost: int) -> Card:
    return Card(CardSpec(id="?", kind="ally", level=1, strength=2 + cost // 2, life=2 + cost * 2 // 3))
