"""The course of a game, from one decision to the next."""

from collections.abc import Collection, Sequence

from games.engine.card import Card
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.handicap import EVEN, Handicaps
from games.engine.oracion.duel import fight
from games.engine.oracion.effects import clear_away, retire, trigger, watch
from games.engine.oracion.hands import draw, forget_shown
from games.engine.oracion.rivals import count_rivals
from games.engine.oracion.state import Player, Table, Uses
from games.engine.protocol import IllegalMoveError, Outcome

SEATS = range(2, 5)
OPENING_HAND = 4
DEATHS_TO_LOSE = 4
LAST_ROUND = 50


def start(
    decks: Sequence[Sequence[Card]], chance: Chance, handicaps: Handicaps = EVEN
) -> tuple[Table, list[Event]]:
    """O5 and O23."""
    players = [Player(seat, list(deck)) for seat, deck in enumerate(decks)]
    for seat, handicap in handicaps.items():
        player = players[seat]
        player.buildings, player.deaths = list(handicap.in_play), handicap.behind
        player.uses = tuple(Uses(card, card.uses) for card in handicap.in_play if card.uses)
    for player in players:
        chance.shuffle(player.seat, player.deck)
        player.hand, player.deck = player.deck[:OPENING_HAND], player.deck[OPENING_HAND:]
    table = Table(players, initiative=chance.toss() if len(players) == 2 else chance.toss(len(players)))
    table.events.append(Event("toss", table.initiative))
    _start_round(table)
    return table, table.take_events()


def _start_round(table: Table) -> None:
    """O6 to O8."""
    table.round += 1
    table.events.append(Event("round", amount=table.round))
    if len(table.players) > 2:
        _count_rivals(table)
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
        if not player.creature and not player.hand and not player.place:
            stuck.append(player)
    if stuck:
        _put_out(table, stuck, "empty-hand")
        _count_rivals_again(table)


def ask_who_keeps_next(table: Table) -> None:
    """Goes on round the table from the player who was asked, as far as the initiative."""
    seats, undecided = len(table.players), []
    seat = (table.turn + 1) % seats
    while seat != table.initiative:
        undecided.append(table.players[seat])
        seat = (seat + 1) % seats
    ask_who_keeps(table, undecided)


def reveal(table: Table) -> None:
    """O11: when each has a Creature, all are turned face up."""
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
        watch(table, table.pursuer(player), ("reveal", "enemy"), creature.words)
    table.step, table.turn, table.passes = "main", table.initiative, 0


def pass_turn(table: Table) -> None:
    table.events.append(Event("pass", table.turn))
    table.passes += 1
    table.turn = (table.turn + 1) % len(table.players)


def run_on(table: Table, chance: Chance) -> None:
    """Do all that needs no decision."""
    while table.step != "retire" and not table.outcome:
        if table.step == "deploy":
            for player in table.players:
                if not player.creature and not player.place:
                    return
            reveal(table)
        player = table.players[table.turn]
        if table.passes < 2 and player.hand and player.creature and table.opponent(player).creature:
            return  # This is the usual case, and needs no list of the fighters.
        fighters = table.fighters()
        if not fighters:  # O20
            _end_round(table)
        elif table.passes == len(fighters):
            fight(table, chance)
            _end_round(table)
        elif len(fighters) < len(table.players) and player not in fighters:  # O26
            table.turn = (table.turn + 1) % len(table.players)
        elif not player.hand:  # O13: passing for anyone else would give their hand away.
            pass_turn(table)
        else:
            return


def leave(table: Table, seats: Collection[int], reason: str, chance: Chance) -> list[Event]:
    """O28."""
    leavers = [player for player in table.players if player.seat in seats]
    if table.outcome or not leavers or any(player.place for player in leavers):
        raise IllegalMoveError("Only a player who is still in can leave")
    _put_out(table, leavers, reason)
    _count_rivals_again(table)
    table.passes = 0
    if table.step == "retire" and table.turn in seats:
        ask_who_keeps_next(table)
    run_on(table, chance)
    return table.take_events()


def places(table: Table) -> list[int | None]:
    return [player.place for player in table.players]


def _end_round(table: Table) -> None:
    """O21 and O27."""
    losers = []
    for player in table.players:
        if player.returning:
            player.hand += player.returning
            player.returning.clear()
        if player.deaths >= DEATHS_TO_LOSE and not player.place:
            losers.append(player)
    if losers:
        _put_out(table, losers, "deaths")
    if table.outcome:
        return
    if table.round == LAST_ROUND:
        _put_out(table, [player for player in table.players if not player.place], "round-limit")
        return
    table.initiative = (table.initiative + 1) % len(table.players)
    while table.players[table.initiative].place:
        table.initiative = (table.initiative + 1) % len(table.players)
    _start_round(table)


def _put_out(table: Table, losers: Sequence[Player], reason: str) -> None:
    """O27. If that ends the game, the table stays as it lies."""
    taken = places(table)
    place = taken.count(None) - len(losers) + 1
    for player in losers:
        taken[player.seat] = place
    if place <= 2:
        table.step, table.outcome = "over", Outcome.of_places([each or 1 for each in taken], reason)
        return
    for player in losers:
        player.place = place
        clear_away(player)
        table.events.append(Event("out", player.seat, amount=place, word=reason))


def _count_rivals_again(table: Table) -> None:
    """O24: when a player goes out in the middle of a round, the rivals are counted again at once."""
    if not table.outcome:
        _count_rivals(table)


def _count_rivals(table: Table) -> None:
    still_in = tuple([player.seat for player in table.players if not player.place])
    table.rivals = count_rivals(still_in, len(table.players), table.round)
    table.events.append(Event("rivals", rivals=table.rivals))
