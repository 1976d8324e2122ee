"""Rows finding their targets and resolving, and the destroyed leaving afterwards."""

from cards.spec.card import Ability
from games.engine.amber.conditions import affects, amount_of, holds
from games.engine.amber.effects import Effect, carry_out
from games.engine.amber.standing import sources, sources_at, stats
from games.engine.amber.state import Place, Player, Source, Table
from games.engine.amber.targets import CHOICES, PLACES
from games.engine.events import Event


def prepare(table: Table, source: Source, row: Ability) -> Effect | None:
    """The row as it would resolve now, or None if it has nothing to act on."""
    if not holds(table, source, row) or not (targets := _targets(table, source, row)):
        return None
    return Effect(source, row, amount_of(table, source, row), targets)


def resolve(table: Table, source: Source, when: str) -> None:
    for row in source.card.rows.get(when, ()):
        if effect := prepare(table, source, row):
            carry_out(table, effect)


def trigger(table: Table, player: Player, when: str) -> None:
    """A8 and A16: each of the player's cards in turn, unless it has left meanwhile."""
    for source in sources(table, player, when):
        if source.place is None or source.place in table.players[source.place.seat].field:
            resolve(table, source, when)
            remove_the_destroyed(table)


def remove_the_destroyed(table: Table) -> None:
    """A17 and A18: all the destroyed leave together, and the check repeats until there are none."""
    while destroyed := _destroyed(table):
        last_words = [
            effect
            for ally in destroyed
            if not ally.threat
            for source in sources_at(table, ally, "death")
            for row in source.card.rows["death"]
            if (effect := prepare(table, source, row))
        ]
        table.events += [
            Event("destroyed", place.seat, place.card.id, place=table.index_of(place)) for place in destroyed
        ]
        for place in destroyed:
            owner = table.players[place.seat]
            owner.field.remove(place)
            owner.graveyard.append(place.card)
            for evolution in place.evolutions:  # A14
                table.players[evolution.owner].graveyard.append(evolution.card)
        for effect in last_words:
            carry_out(table, effect)


def _destroyed(table: Table) -> list[Place]:
    numbers = stats(table)
    return [
        place
        for player in table.in_order()
        for place in player.field
        if place.doomed or (not place.threat and place.wounds >= numbers[place].life)
    ]


def _targets(table: Table, source: Source, row: Ability) -> list[Place] | Player | None:
    """A pile or an Artefact is reached through its player."""
    word, opponent = row.target, table.opponent(source.owner)
    if word in PLACES:
        candidates = PLACES[word](table, source)
    elif word in CHOICES:
        candidates = [place for place in CHOICES[word](table, source) if place is source.chosen]
    elif word == "weakest-enemy":
        numbers = stats(table)
        candidates = sorted(opponent.allies(), key=lambda ally: numbers[ally].life - ally.wounds)[:1]
    elif word.startswith("last-"):
        kind = word.removeprefix("last-")
        return source.owner if any(card.kind == kind for card in source.owner.graveyard) else None
    else:
        return source.owner if word == "own-player" else opponent
    return [place for place in candidates if affects(source, row, place)]
