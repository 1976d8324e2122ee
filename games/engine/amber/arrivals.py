"""A16: Threats are turned face up. One whose arrival offers a choice waits for its owner's move."""

from games.engine.amber.choices import Named, asks, carry_through, parse, plans, ways
from games.engine.amber.reactions import sources_at, tell_watchers
from games.engine.amber.state import Place, Player, Source, Table
from games.engine.amber.triggers import resolve, settle
from games.engine.events import Event


def let_arrive(table: Table, player: Player) -> bool:
    """Returns whether all have arrived. If not, call it again after `choose_arrival`."""
    if table.arriving is None:
        waiting = player.field.copy()
    else:
        waiting, table.arriving = [player.field[index] for index in table.arriving], None
    for place in waiting:
        ready = place.threat and place.markers >= place.card.level and place in player.field
        if ready and not _arrive(table, player, place):
            table.choosing = player.field.index(place)
            _remember(table, player, waiting[waiting.index(place) + 1 :])
            return False
    return True


def arrival_moves(table: Table, player: Player, ally: Place) -> list[str]:
    """A price need never be paid, so an arrival that has one in every mode may be declined."""
    moves = [f"arrive {ally.card.id}{way}" for way in ways(table, _source(player, ally), "arrive")]
    if all(plans(ally.card, "arrive")[parse(move).mode].price for move in moves):
        moves.append(f"decline {ally.card.id}")
    return moves


def choose_arrival(table: Table, named: Named) -> None:
    player = table.players[table.turn]
    assert table.choosing is not None
    ally, table.choosing = player.field[table.choosing], None
    later = [player.field[index] for index in table.arriving or ()]
    if named.verb == "arrive":
        carry_through(table, _source(player, ally), "arrive", named)
    _finish(table, ally)
    _remember(table, player, later)


def _remember(table: Table, player: Player, later: list[Place]) -> None:
    table.arriving = tuple(player.field.index(place) for place in later if place in player.field)


def _source(player: Player, ally: Place) -> Source:
    return Source(ally.card, player, ally, waited=ally.waited)


def _arrive(table: Table, player: Player, place: Place) -> bool:
    card = place.card
    place.threat, place.exposed, place.markers = False, False, 0
    table.events.append(Event("arrive", player.seat, card.id, place=table.index_of(place)))
    if card.spec.abilities and not place.boosts.silenced:
        table.add_text(Source(card, player, place))
        if "arrive" in card.rows and not asks(card, "arrive"):
            resolve(table, _source(player, place), "arrive")
        elif "arrive" in card.rows:
            moves = arrival_moves(table, player, place)
            if len(moves) > 1 or card.searches:  # Not to ask would tell the opponent about the deck.
                return False
            if (named := parse(moves[0])).verb == "arrive":
                carry_through(table, _source(player, place), "arrive", named)
    _finish(table, place)
    return True


def _finish(table: Table, ally: Place) -> None:
    if ally.evolutions and table.holds(ally):
        for source in sources_at(table, ally, "arrive"):
            if source.card.kind == "evolution":
                resolve(table, source, "arrive")
    tell_watchers(table, "arrive", ally)
    settle(table)
