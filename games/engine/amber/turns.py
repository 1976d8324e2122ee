"""The course of a game, from one decision to the next."""

from collections.abc import Callable, Sequence

from games.engine.amber.arrivals import choose_arrival, let_arrive
from games.engine.amber.choices import Named
from games.engine.amber.combat import combat
from games.engine.amber.playing import activations
from games.engine.amber.reactions import notice
from games.engine.amber.state import MOST_EXTRA_DRAWS, Player, Table
from games.engine.amber.triggers import resolve_delayed, settle, trigger
from games.engine.amber.uses import forget_activations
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
    table.chance = chance
    _start_bout(table, decks, chance, handicaps)
    run_on(table, chance)
    return table, table.take_events()


def run_on(table: Table, chance: Chance, *, ended: bool = False) -> None:
    """Go on until someone has a decision. A15: a turn ends by itself only with nothing left to use."""
    while not table.outcome:
        player = table.players[table.turn]
        if not ended:
            if player.draws_due and not player.drawn:
                _draw_another(table, player)
            if (
                player.drawn
                or player.cabal
                or ("activate" in table.texts.waiting and activations(table, player))
            ):
                table.step = "draw" if player.drawn else "cabal"
                return
        ended = False
        if not end_turn(table, player):
            table.step = "arrive"
            return
        if player.seat == table.first:  # A7
            start_turn(table, table.opponent(player))
        else:
            combat(table)
            _end_phase(table, chance)


def _draw_another(table: Table, player: Player) -> None:
    """Draws that an empty deck or the limit forbids are lost, and cost no life."""
    if not player.deck or table.extra_draws >= MOST_EXTRA_DRAWS:
        player.draws_due = 0
        return
    player.draws_due -= 1
    table.extra_draws += 1
    player.drawn = player.deck.pop(0)
    table.events.append(Event("draw", player.seat, secret=player.drawn.id))


def finish_turns(table: Table, choose: Callable[[Table], Named] = lambda table: Named("decline")) -> None:
    """For looking ahead: the rest of the phase up to its combat, with no more cards played."""
    while True:
        player = table.players[table.turn]
        while table.choosing is not None or not end_turn(table, player):
            choose_arrival(table, choose(table))
        if table.turn != table.first:
            return
        start_turn(table, table.opponent(player))


def start_turn(table: Table, player: Player) -> None:
    """A8 and A9."""
    table.turn = player.seat
    table.extra_draws = table.entries = table.reacted = 0
    texts = table.texts
    if "activate" in texts.waiting:
        forget_activations(table)
    player.cabal += player.returning
    player.returning.clear()
    poisoned = False
    for place in player.field:
        if place.threat:
            place.markers += 1
            if "marker" in texts.waiting or "marker" in texts.watching:
                notice(table, "marker", place)
        elif place.poisoned:
            place.wounds += 1
            poisoned = True
            table.events.append(
                Event("poison-wound", player.seat, place.card.id, 1, place=table.index_of(place))
            )
            notice(table, "take-wounds", place)
    if poisoned or table.reactions:
        settle(table)
    if table.delayed:
        resolve_delayed(table, player.seat)
    if "turn-start" in table.texts.waiting:
        trigger(table, player, "turn-start")

    if player.deck:
        player.drawn = player.deck.pop(0)
        table.events.append(Event("draw", player.seat, secret=player.drawn.id))
    else:
        player.empty_draws += 1
        player.life -= player.empty_draws
        table.events.append(Event("empty-deck", player.seat, amount=player.empty_draws))
        settle(table)  # An Ally's life may depend on its owner's.


def end_turn(table: Table, player: Player) -> bool:
    """A16. Returns False if an arrival waits for a move."""
    if not let_arrive(table, player):
        return False
    if "turn-end" in table.texts.waiting:
        trigger(table, player, "turn-end")
    return True


def _start_bout(table: Table, decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps) -> None:
    """A5."""
    table.players = [Player(seat, tuple(deck), list(deck)) for seat, deck in enumerate(decks)]
    for seat, handicap in handicaps.items():
        player = table.players[seat]
        player.handicap, player.artefacts = handicap, list(handicap.in_play)
        player.life -= handicap.behind
    table.forget_texts()
    table.delayed = ()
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
