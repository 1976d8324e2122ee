"""The course of a game, from one decision to the next."""

from collections.abc import Sequence

from games.engine.card import Card
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.handicap import EVEN, Handicaps
from games.engine.oracion.duel import fight
from games.engine.oracion.effects import retire, trigger, watch
from games.engine.oracion.hands import draw, forget_shown
from games.engine.oracion.state import Player, Table
from games.engine.protocol import Outcome

OPENING_HAND = 4
DEATHS_TO_LOSE = 4
LAST_ROUND = 50


def start(
    decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps = EVEN
) -> tuple[Table, list[Event]]:
    """O5."""
    players = [Player(seat, list(deck)) for seat, deck in enumerate(decks)]
    for seat, handicap in handicaps.items():
        players[seat].buildings, players[seat].deaths = list(handicap.in_play), handicap.behind
    for player in players:
        chance.shuffle(player.seat, player.deck)
        player.hand, player.deck = player.deck[:OPENING_HAND], player.deck[OPENING_HAND:]
    table = Table(players, initiative=chance.toss())
    table.events.append(Event("toss", table.initiative))
    _start_round(table)
    return table, table.take_events()


def _start_round(table: Table) -> None:
    """O6 to O8."""
    table.round += 1
    table.events.append(Event("round", amount=table.round))
    players = table.by_initiative()
    for player in players:
        player.this_round, player.next_round, player.actions = player.next_round, [], ()
        draw(table, player, 1)
    for player in players:
        trigger(table, player, "round-start")
    for player in players:
        if player.creature and player.creature.must_retire:
            retire(table, player)
    ask_who_keeps(table, players)


def ask_who_keeps(table: Table, undecided: Sequence[Player]) -> None:
    """O9, and once nobody is left to ask, O12's loss for an empty hand."""
    for player in undecided:
        if player.creature:
            table.step, table.turn = "retire", player.seat
            return
    table.step = "deploy"
    stuck = []
    for player in table.players:
        if not player.creature and not player.hand:
            stuck.append(player)
    if stuck:
        _end_game(table, stuck, "empty-hand")


def reveal(table: Table) -> None:
    """O11: when each has a Creature, both are turned face up."""
    revealed = []
    for player in table.by_initiative():
        if (creature := player.creature) and creature.face_down:
            creature.face_down = False
            revealed.append((player, creature))
            if player.shown:
                forget_shown(player, creature.card)
            table.events.append(
                Event("stand-in" if creature.stand_in else "reveal", player.seat, creature.card.id)
            )
    for player, _ in revealed:
        trigger(table, player, "reveal")
    for player, creature in revealed:
        watch(table, table.opponent(player), ("reveal", "enemy"), creature.words)
    table.step, table.turn, table.passes = "main", table.initiative, 0


def pass_turn(table: Table) -> None:
    table.events.append(Event("pass", table.turn))
    table.passes += 1
    table.turn = 1 - table.turn


def run_on(table: Table, chance: Chance) -> None:
    """Do all that needs no decision."""
    first, second = table.players
    while table.step != "retire" and not table.outcome:
        both_stand = first.creature and second.creature
        if table.step == "deploy":
            if not both_stand:
                return
            reveal(table)
        elif not both_stand:  # O20
            _end_round(table)
        elif table.passes == 2:
            fight(table, chance)
            _end_round(table)
        elif not table.players[table.turn].hand:  # O13: passing for anyone else would give their hand away.
            pass_turn(table)
        else:
            return


def _end_round(table: Table) -> None:
    """O21."""
    losers = []
    for player in table.players:
        if player.returning:
            player.hand += player.returning
            player.returning.clear()
        if player.deaths >= DEATHS_TO_LOSE:
            losers.append(player)
    if losers:
        _end_game(table, losers, "deaths")
    elif table.round == LAST_ROUND:
        _end_game(table, table.players, "round-limit")
    else:
        table.initiative = 1 - table.initiative
        _start_round(table)


def _end_game(table: Table, losers: Sequence[Player], reason: str) -> None:
    table.step = "over"
    table.outcome = Outcome(table.opponent(losers[0]).seat if len(losers) == 1 else None, reason)
