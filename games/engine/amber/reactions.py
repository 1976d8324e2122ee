"""Which rows are set off when something happens to a card. They resolve later, in `triggers`."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.conditions import holds
from games.engine.amber.state import MOST_REACTIONS, Chain, Lying, Place, Reaction, Source, Table
from games.engine.amber.uses import has_use_left
from games.engine.events import Event

_WATCHES_OWN = {"own": (True,), "enemy": (False,), "any": (True, False)}


def sources_at(table: Table, place: Place, when: str) -> list[Source]:
    """The Ally and then its Evolutions, if they have this trigger."""
    speaks = when in place.card.rows and not place.threat and not place.boosts.silenced
    found = [Source(place.card, table.players[place.seat], place)] if speaks else []
    return found + [source for source in table.evolutions_on(place) if when in source.card.rows]


def notice(table: Table, when: str, place: Place, other: Place | None = None, chain: Chain = ()) -> None:
    """Set off the rows of the card and of its Evolutions, and then those that watch it."""
    for source in sources_at(table, place, when):
        if rows := _outside(chain, source.card.rows[when]):
            set_off(table, Reaction(replace(source, other=other, chain=chain), rows))
    tell_watchers(table, when, place, other, chain)


def notice_wounds(table: Table, victim: Place, attacker: Place | None, chain: Chain = ()) -> None:
    if attacker and table.holds(attacker):
        notice(table, "deal-wounds", attacker, victim, chain)
    notice(table, "take-wounds", victim, attacker, chain)


def tell_watchers(
    table: Table, when: str, place: Place, other: Place | None = None, chain: Chain = ()
) -> None:
    if when not in table.texts.watching:
        return
    that = Lying(place.card, place.owning_seat, "graveyard") if when == "death" else place
    for source, rows in watchers(table, when, place.seat, place.words):
        is_itself = source.place is place and source.card.kind == "ally"
        if not is_itself and (rows := _outside(chain, rows)):
            set_off(table, Reaction(replace(source, chosen=that, other=other, chain=chain), rows))


def watchers(
    table: Table, when: str, seat: int, words: Container[str]
) -> Iterator[tuple[Source, list[Ability]]]:
    """The first player's cards come first, and each player's in the order of A8."""
    sources = table.texts.watching.get(when, ())
    for source in sorted(sources, key=lambda source: (source.owner.seat != table.first, rank(table, source))):
        rows = [
            row
            for row in source.card.spec.abilities
            if row.of
            and row.when == when
            and (source.owner.seat == seat) in _WATCHES_OWN[row.of]
            and matches(row.of_filter, words)
            and has_use_left(source, row)
        ]
        if rows and (source.card.kind != "event" or any(holds(table, source, row) for row in rows)):
            yield source, rows


def set_off(table: Table, reaction: Reaction) -> None:
    """An Event that was watching is spent by this."""
    if table.reacted >= MOST_REACTIONS:
        return
    table.reacted += 1
    table.reactions.append(reaction)
    card, owner = reaction.source.card, reaction.source.owner
    if card.kind == "event":
        index = owner.watching.index(card)
        owner.watching = owner.watching[:index] + owner.watching[index + 1 :]
        owner.graveyard.append(card)
        table.forget_texts()
        table.events.append(Event("set-off", owner.seat, card.id))


def rank(table: Table, source: Source) -> tuple[int, ...]:
    """A8: Artefacts as they were played, Allies from left to right, then Evolutions, own side first."""
    if source.place is None:
        return (-1, source.card.kind == "event")
    return (
        source.card.kind == "evolution",
        source.place.seat != source.owner.seat,
        table.index_of(source.place),
    )


def _outside(chain: Chain, rows: list[Ability]) -> list[Ability]:
    """No row sets itself off again, even by way of others."""
    return [row for row in rows if not any(row is earlier for earlier in chain)]
