"""Which cards' text is in force, and the numbers that follow from it."""

from msgspec import Struct

from games.engine.amber.conditions import affects, amount_of, holds
from games.engine.amber.state import FIELD_PLACES, Place, Player, Source, Table
from games.engine.amber.targets import PLACES


class Stats(Struct):
    """An Ally's numbers with all bonuses, before wounds."""

    strength: int
    life: int
    keywords: frozenset[str]


def sources(table: Table, player: Player, when: str) -> list[Source]:
    """The player's cards in play that have this trigger, in the order of A8."""
    found = [Source(card, player) for card in player.artefacts if when in card.rows]
    found += [
        Source(ally.card, player, ally) for ally in player.field if not ally.threat and when in ally.card.rows
    ]
    for place in player.field + table.opponent(player).field:
        for evolution in place.evolutions:
            if evolution.owner == player.seat and when in evolution.card.rows:
                found.append(Source(evolution.card, player, place))
    return found


def sources_at(table: Table, ally: Place, when: str) -> list[Source]:
    """The Ally and its Evolutions, if they have this trigger."""
    cards = [(ally.card, ally.seat), *((evolution.card, evolution.owner) for evolution in ally.evolutions)]
    return [Source(card, table.players[owner], ally) for card, owner in cards if when in card.rows]


def stats(table: Table) -> dict[Place, Stats]:
    """For each Ally on either Field."""
    found = {ally: _own_stats(ally) for player in table.players for ally in player.field if not ally.threat}
    for player in table.players if found else ():
        for source in sources(table, player, "always"):
            _add_standing_effects(table, source, found)
    for numbers in found.values():  # A17
        numbers.strength, numbers.life = max(numbers.strength, 0), max(numbers.life, 0)
    return found


def places(table: Table, player: Player) -> int:
    """A6."""
    count = FIELD_PLACES
    for owner, target in ((player, "own-player"), (table.opponent(player), "enemy-player")):
        for source in sources(table, owner, "always"):
            for row in source.card.rows["always"]:
                if row.do == "places" and row.target == target and holds(table, source, row):
                    count += amount_of(table, source, row)
    return max(count, 0)


def _own_stats(ally: Place) -> Stats:
    card, boosts = ally.card, ally.boosts
    return Stats(
        card.strength + boosts.strength + boosts.phase_strength,
        card.life + boosts.life + boosts.phase_life,
        card.traits.union(boosts.keywords) if boosts.keywords else card.traits,
    )


def _add_standing_effects(table: Table, source: Source, found: dict[Place, Stats]) -> None:
    for row in source.card.rows["always"]:
        if row.target not in PLACES or not holds(table, source, row):
            continue
        for ally in PLACES[row.target](table, source):
            if not affects(source, row, ally):
                continue
            if row.do == "strength":
                found[ally].strength += amount_of(table, source, row)
            elif row.do == "life":
                found[ally].life += amount_of(table, source, row)
            elif row.keyword:
                found[ally].keywords |= {row.keyword}
