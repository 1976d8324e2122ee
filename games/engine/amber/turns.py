"""The course of a game, from one decision to the next."""

from collections.abc import Sequence

from games.engine.amber.combat import combat
from games.engine.amber.state import Player, Source, Table
from games.engine.amber.triggers import remove_the_destroyed, resolve, trigger
from games.engine.card import Card
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.handicap import EVEN, Handicaps
from games.engine.protocol import Outcome

LAST_PHASE = 100
LAST_BOUT = 5


def start(
    decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps = EVEN
) -> tuple[Table, list[Event]]:
    table = Table()
    _start_bout(table, decks, chance, handicaps)
    run_on(table, chance)
    return table, table.take_events()


def run_on(table: Table, chance: Chance, *, ended: bool = False) -> None:
    """Go on until someone has a decision. A15: a turn ends by itself only when the Cabal is empty."""
    while not table.outcome:
        player = table.players[table.turn]
        if player.drawn or (player.cabal and not ended):
            table.step = "draw" if player.drawn else "cabal"
            return
        ended = False
        end_turn(table, player)
        if player.seat == table.first:  # A7
            start_turn(table, table.opponent(player))
        else:
            combat(table)
            _end_phase(table, chance)


def finish_turns(table: Table) -> None:
    """For looking ahead: the rest of the phase up to its combat, with no more cards played."""
    end_turn(table, table.players[table.turn])
    if table.turn == table.first:
        second = table.players[1 - table.first]
        start_turn(table, second)
        end_turn(table, second)


def start_turn(table: Table, player: Player) -> None:
    """A8 and A9."""
    table.turn = player.seat
    if player.returning:
        player.cabal += player.returning
        player.returning.clear()
    poisoned = False
    for place in player.field:
        if place.threat:
            place.markers += 1
        elif place.poisoned:
            place.wounds += 1
            poisoned = True
            table.events.append(
                Event("poison-wound", player.seat, place.card.id, 1, place=table.index_of(place))
            )
    if poisoned:
        remove_the_destroyed(table)
    if "turn-start" in table.texts.waiting:
        trigger(table, player, "turn-start")

    if player.deck:
        player.drawn = player.deck.pop(0)
        table.events.append(Event("draw", player.seat, secret=player.drawn.id))
    else:
        player.empty_draws += 1
        player.life -= player.empty_draws
        table.events.append(Event("empty-deck", player.seat, amount=player.empty_draws))
        remove_the_destroyed(table)  # An Ally's life may depend on its owner's.


def end_turn(table: Table, player: Player) -> None:
    """A16."""
    for place in player.field.copy():
        if place.threat and place.markers >= place.card.level and place in player.field:
            place.threat, place.exposed, place.markers = False, False, 0
            table.events.append(Event("arrive", player.seat, place.card.id, place=table.index_of(place)))
            if place.card.rows:
                source = Source(place.card, player, place)
                table.add_text(source)
                resolve(table, source, "arrive")
            remove_the_destroyed(table)
    if "turn-end" in table.texts.waiting:
        trigger(table, player, "turn-end")


def _start_bout(table: Table, decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps) -> None:
    """A5."""
    table.players = [Player(seat, tuple(deck), list(deck)) for seat, deck in enumerate(decks)]
    for seat, handicap in handicaps.items():
        player = table.players[seat]
        player.handicap, player.artefacts = handicap, list(handicap.in_play)
        player.life -= handicap.behind
    table.forget_texts()
    for player in table.players:
        chance.shuffle(player.seat, player.deck)
    table.first, table.bout, table.phase = chance.toss(), table.bout + 1, 0
    table.events += [Event("bout", amount=table.bout), Event("toss", table.first)]
    _start_phase(table)


def _start_phase(table: Table) -> None:
    table.phase += 1
    table.events.append(Event("phase", amount=table.phase))
    start_turn(table, table.players[table.first])


def _end_phase(table: Table, chance: Chance) -> None:
    """A21 and A22."""
    one, other = table.players
    if (one.life > 0) != (other.life > 0):
        table.step, table.outcome = "over", Outcome((one if one.life > 0 else other).seat, "life")
    elif one.life > 0 and table.phase < LAST_PHASE:
        _start_phase(table)
    elif table.bout == LAST_BOUT:
        table.step, table.outcome = "over", Outcome(None, "bout-limit")
    else:
        table.events.append(Event("bout-drawn"))
        handicaps = {player.seat: player.handicap for player in table.players if player.handicap}
        _start_bout(table, [player.deck_list for player in table.players], chance, handicaps)
