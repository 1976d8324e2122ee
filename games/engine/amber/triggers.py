"""Rows finding their targets and resolving, and the destroyed leaving afterwards."""

from functools import partial

from cards.spec.card import Ability
from games.engine.amber.conditions import TARGET_CONDITIONS, affected, amount_of, holds
from games.engine.amber.effects import Effect, carry_out
from games.engine.amber.standing import bonuses, life_of
from games.engine.amber.state import Place, Player, Source, Table
from games.engine.amber.targets import CHOICES, IS_OWN_PLAYER, PLACES
from games.engine.events import Event


def prepare(table: Table, source: Source, row: Ability) -> Effect | None:
    """The row as it would resolve now, or None if it has nothing to act on."""
    if (row.condition and not holds(table, source, row)) or not (targets := _targets(table, source, row)):
        return None
    return Effect(source, row, amount_of(table, source, row), targets)


def resolve(table: Table, source: Source, when: str) -> None:
    for row in source.card.rows.get(when, ()):
        if effect := prepare(table, source, row):
            carry_out(table, effect)


def trigger(table: Table, player: Player, when: str) -> None:
    """A8 and A16: each of the player's cards in turn, unless it has left meanwhile."""
    sources = [source for source in table.texts.waiting[when] if source.owner is player]
    if len(sources) > 1:
        sources.sort(key=partial(_rank, table))
    for source in sources:
        if source.place is None or source.place in table.players[source.place.seat].field:
            resolve(table, source, when)
            remove_the_destroyed(table)


def sources_at(table: Table, ally: Place, when: str) -> list[Source]:
    """The Ally and then its Evolutions, if they have this trigger."""
    found = [Source(ally.card, table.players[ally.seat], ally)] if when in ally.card.rows else []
    for evolution in ally.evolutions:
        if when in evolution.card.rows:
            found.append(Source(evolution.card, table.players[evolution.owner], ally))
    return found


def remove_the_destroyed(table: Table) -> None:
    """A17: the check repeats until there are none."""
    while _anyone_in_danger(table):
        standing = bonuses(table, "life")
        destroyed = [
            place
            for player in table.in_order()
            for place in player.field
            if place.doomed or (not place.threat and place.wounds >= life_of(place, standing))
        ]
        if not destroyed:
            return
        _bury(table, destroyed)


def _anyone_in_danger(table: Table) -> bool:
    """The check runs very often and seldom finds anyone, so a first look leaves out the standing bonuses."""
    for player in table.players:
        for place in player.field:
            if place.doomed or place.wounds >= place.card.life + place.boosts.life + place.boosts.phase_life:
                return True
    return table.texts.saps_life


def _bury(table: Table, destroyed: list[Place]) -> None:
    """A17 and A18: they all leave together, and then their `death` rows resolve."""
    last_words = _last_words(table, destroyed) if "death" in table.texts.waiting else ()
    for place in destroyed:
        table.events.append(Event("destroyed", place.seat, place.card.id, place=table.index_of(place)))
    for place in destroyed:
        owner = table.players[place.seat]
        owner.field.remove(place)
        owner.graveyard.append(place.card)
        for evolution in place.evolutions:  # A14
            table.players[evolution.owner].graveyard.append(evolution.card)
        if place.card.rows or place.evolutions:
            table.forget_texts()
    for effect in last_words:
        carry_out(table, effect)


def _last_words(table: Table, destroyed: list[Place]) -> list[Effect]:
    return [
        effect
        for ally in destroyed
        if not ally.threat
        for source in sources_at(table, ally, "death")
        for row in source.card.rows["death"]
        if (effect := prepare(table, source, row))
    ]


def _rank(table: Table, source: Source) -> tuple[int, ...]:
    """A8: Artefacts as they were played, Allies from left to right, then Evolutions, own side first."""
    if source.place is None:
        return ()
    return (
        source.card.kind == "evolution",
        source.place.seat != source.owner.seat,
        table.index_of(source.place),
    )


def _targets(table: Table, source: Source, row: Ability) -> list[Place] | Player | None:
    """A pile or an Artefact is reached through its player."""
    word = row.target
    if word == "host" and source.place and source.place.threat:
        return [source.place] if _reaches_a_threat(row) else None
    if word in PLACES:
        return affected(source, row, PLACES[word](table, source))
    if word in CHOICES:
        return affected(
            source, row, [place for place in CHOICES[word](table, source) if place is source.chosen]
        )
    if word == "weakest-enemy":
        return affected(source, row, _weakest(table, table.opponent(source.owner)))
    if word.startswith("last-"):
        # A17: a `death` row resolves once the destroyed are in the Graveyard, so it may find one of them.
        kinds = [card.kind for card in source.owner.graveyard]
        return source.owner if row.when == "death" or word.removeprefix("last-") in kinds else None
    return source.owner if IS_OWN_PLAYER[word] else table.opponent(source.owner)


def _reaches_a_threat(row: Ability) -> bool:
    """A14: an Evolution's lasting gift waits for its host to arrive.

    A row that asks anything of its target does not, since the answer could betray the hidden card (A23).
    """
    asks = row.element or row.condition in TARGET_CONDITIONS
    return row.when == "play" and row.do in ("strength", "life", "keyword") and not asks


def _weakest(table: Table, player: Player) -> list[Place]:
    standing = bonuses(table, "life")
    return sorted(player.allies(), key=lambda ally: life_of(ally, standing) - ally.wounds)[:1]
