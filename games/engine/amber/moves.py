"""What a player may do, and doing it."""

from games.engine.amber.arrivals import arrival_moves, choose_arrival
from games.engine.amber.choices import choosable, name, parse, plans, ways
from games.engine.amber.playing import activate, activations, play
from games.engine.amber.standing import cost_of
from games.engine.amber.state import Place, Player, Source, Table
from games.engine.amber.triggers import settle
from games.engine.amber.turns import run_on
from games.engine.amber.zones import room_for
from games.engine.card import Card, take
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.protocol import refusal

_VERBS = ("play", "ohr", "cabal", "discard", "end", "activate", "arrive", "decline")


def legal_moves(table: Table, seat: int) -> list[str]:
    if seat != table.turn or table.outcome:
        return []
    player = table.players[seat]
    if player.drawn:
        return _moves_with(table, player, player.drawn)
    if table.choosing is not None:
        return arrival_moves(table, player, player.field[table.choosing])
    moves = []
    for card in dict.fromkeys(player.cabal):
        moves += _moves_with(table, player, card)
    if "activate" in table.texts.waiting:
        moves += activations(table, player)
    moves.append("end")
    return moves


def apply(table: Table, seat: int, move: str, chance: Chance) -> list[Event]:
    player, table.chance = table.players[table.turn], chance
    if move == "end" and seat == table.turn and table.step == "cabal":
        run_on(table, chance, ended=True)
    elif move in legal_moves(table, seat):
        make_move(table, player, move)
        run_on(table, chance, ended=table.step == "arrive")
    else:
        raise refusal(move, _VERBS)
    return table.take_events()


def make_move(table: Table, player: Player, move: str) -> None:
    """Deal with one card, by a legal move, without what follows from it."""
    named = parse(move)
    verb = named.verb
    if table.choosing is not None:
        choose_arrival(table, named)
        return
    if verb == "activate":
        activate(table, activations(table, player)[move], named)
        return
    waited = not player.drawn
    card, player.drawn = player.drawn or take(player.cabal, named.card), None
    if verb == "ohr" or verb == "cabal":
        (player.ohr if verb == "ohr" else player.cabal).append(card)
        table.events.append(Event("ohr" if verb == "ohr" else "cabal", player.seat, secret=card.id))
    elif verb == "discard":
        player.graveyard.append(card)
        table.events.append(Event("discard", player.seat, card.id))
    else:
        play(table, player, card, named, waited)
    if "life" in table.texts.standing:  # Even a card that only changes a count may change an Ally's life.
        settle(table)


def _moves_with(table: Table, player: Player, card: Card) -> list[str]:
    """A10 to A14. A card in the Cabal is played as if just drawn, but may simply stay (A15)."""
    cost = cost_of(table, player, card) if "cost" in table.texts.standing else card.cost
    if cost > len(player.ohr):
        moves = [f"ohr {card.id}"]
    elif card.kind == "ally":
        room = room_for(table, player, card.traits)
        moves = [f"play {card.id}"] if room else []
        if isinstance(room, Place) and player.drawn and player.cabal_is_full:  # Nobody is made to yield.
            moves.append(f"discard {card.id}")
    else:
        plays = _plays(table, player, card)
        for move in plays:
            if not plans(card, "play")[parse(move).mode].price:
                return plays
        # A price need never be paid, so the card may be treated as one that finds no target.
        moves = [*plays, f"ohr {card.id}", f"discard {card.id}"]
    if player.drawn and not player.cabal_is_full:
        moves.insert(max(len(moves) - 1, 1), f"cabal {card.id}")
    return moves or ([f"discard {card.id}"] if player.drawn else [])


def _plays(table: Table, player: Player, card: Card) -> list[str]:
    """The ways to play an Event, Artefact or Evolution. There are none if it finds no target."""
    source = Source(card, player, waited=not player.drawn)
    if card.kind != "evolution":
        return [f"play {card.id}{way}" for way in ways(table, source, "play")]
    side = table.opponent(player) if card.spec.attach == "enemy" else player
    return [
        f"play {card.id} {name(table, host)}{way}"
        for host in choosable(table, source, side.field)
        for way in ways(table, Source(card, player, host), "play")
    ]
