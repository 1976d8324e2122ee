"""What a player may do, and doing it."""

from games.engine.card import Card, take
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.oracion.effects import announce_play, keep, resolve_rows, retire, trigger
from games.engine.oracion.hands import forget_shown
from games.engine.oracion.rounds import ask_who_keeps_next, pass_turn, run_on
from games.engine.oracion.state import Creature, Player, Table, Uses
from games.engine.protocol import refusal

_VERBS = ("keep", "retire", "deploy", "play", "pass")


def is_deployable(card: Card) -> bool:
    return card.kind == "creature" and "ex" not in card.traits


def obstacle(creature: Creature, card: Card) -> str | None:
    """Why the card cannot be played in the main phase, if it cannot."""
    if card.kind == "creature":
        if "ex" not in card.traits:
            return "deployed-only"
    elif card.kind != "tool":
        return None
    if creature.stand_in:  # O12
        return "stand-in"
    if card.kind == "tool":
        return "wrong-type" if card.spec.fits and creature.type not in card.spec.fits else None
    if card.element != creature.type:  # O17
        return "wrong-type"
    return "already-ex" if "ex" in creature.card.traits else None


def legal_moves(table: Table, seat: int) -> list[str]:
    player = table.players[seat]
    creature = player.creature
    if creature is None:
        return _deployments(player.hand) if table.step == "deploy" and not player.place else []
    if seat != table.turn:
        return []
    if table.step != "main":
        return ["keep", "retire"] if table.step == "retire" else []
    moves = []
    for card in player.hand:
        if not obstacle(creature, card) and (move := "play " + card.id) not in moves:
            moves.append(move)
    moves.append("pass")
    return moves


def _deployments(hand: list[Card]) -> list[str]:
    """O11, or with no deployable Creature, O12."""
    moves = []
    for card in hand:
        if is_deployable(card) and (move := "deploy " + card.id) not in moves:
            moves.append(move)
    return moves or ["deploy " + card.id for card in dict.fromkeys(hand)]


def _is_legal(table: Table, player: Player, move: str) -> bool:
    """As `move in legal_moves(...)`, but the usual moves are recognised without listing the others."""
    if table.step == "main" and player.seat == table.turn and player.creature:
        if move == "pass":
            return True
        for card in player.hand:
            if move == "play " + card.id:
                return not obstacle(player.creature, card)
    elif table.step == "deploy" and not player.creature and not player.place:
        for card in player.hand:
            if move == "deploy " + card.id and is_deployable(card):
                return True
    return move in legal_moves(table, player.seat)


def apply(table: Table, seat: int, move: str, chance: Chance) -> list[Event]:
    player = table.players[seat]
    if not _is_legal(table, player, move):
        raise refusal(move, _VERBS)
    make_move(table, player, move)
    run_on(table, chance)
    return table.take_events()


def make_move(table: Table, player: Player, move: str) -> None:
    """A legal move alone, without what follows from it."""
    if move == "pass":
        pass_turn(table)
        return
    verb, _, card_id = move.partition(" ")
    if verb == "play":
        _play(table, player, take(player.hand, card_id))
    elif verb == "deploy":
        card = take(player.hand, card_id)
        player.creature = Creature(card, stand_in=not is_deployable(card))
        table.events.append(Event("deploy", player.seat, secret=card.id))
    else:
        if verb == "keep":
            keep(table, player)
        else:
            retire(table, player)
        ask_who_keeps_next(table)


def _play(table: Table, player: Player, card: Card) -> None:
    """O14 to O17."""
    creature = player.creature
    assert creature
    table.events.append(Event("play", player.seat, card.id, word=card.kind))
    if player.shown:
        forget_shown(player, card)
    if card.uses:
        player.uses += (Uses(card, card.uses),)
    if card.kind == "action":
        player.actions += (card,)
    elif card.kind == "tool":
        creature.tools.append(card)
    elif card.kind == "building":
        player.buildings.append(card)
    else:
        creature.under, creature.card, creature.fights = creature.card, card, 0
    if "play" in card.rows:
        resolve_rows(table, player, card, "play")
    if card.kind == "creature":
        trigger(table, player, "evolve")
    elif card.kind == "action":
        player.discard.append(card)
    announce_play(table, player, card)
    table.turn, table.passes = (player.seat + 1) % len(table.players), 0
