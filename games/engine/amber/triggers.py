"""Rows finding their targets and resolving, and the destroyed leaving afterwards."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.amber.aiming import Targets, on_one, targets_of
from games.engine.amber.conditions import count_of, holds
from games.engine.amber.effects import carry_out
from games.engine.amber.reactions import rank, sources_at, tell_watchers
from games.engine.amber.standing import bonuses, life_of
from games.engine.amber.state import Delayed, Effect, Lying, Place, Player, Source, Table
from games.engine.amber.uses import has_use_left, note_use
from games.engine.amber.zones import bury
from games.engine.events import Event

# A delayed row finds these targets when its time comes. It settles any other at once.
_FOUND_LATER = ("all-", "last-", "weakest-", "random-", "own-player", "enemy-player")


def can_act(table: Table, source: Source, row: Ability) -> bool:
    return holds(table, source, row) and bool(targets_of(table, source, row) or _finds_later(row))


def prepare(table: Table, source: Source, row: Ability) -> Effect | None:
    """Settle a row's targets and amount, or return None if it has nothing to act on. This spends a use."""
    if (row.condition and not holds(table, source, row)) or (row.uses and not has_use_left(source, row)):
        return None
    targets: Targets
    if row.delay is not None and _finds_later(row):
        targets = source.owner
    elif not (targets := _pick_targets(table, source, row)):
        return None
    if row.uses:
        note_use(source, source.card.index_of(row))
    amount = row.amount or 0
    if row.up_to:
        amount += _roll(table, source, row.up_to - amount + 1) - 1
    return Effect(source, row, amount * count_of(table, source, row), targets)


def resolve(table: Table, source: Source, when: str) -> None:
    resolve_rows(table, source, source.card.rows.get(when, ()))


def resolve_rows(table: Table, source: Source, rows: Iterable[Ability]) -> None:
    for row in rows:
        if effect := prepare(table, source, row):
            (carry_out if row.delay is None else _put_off)(table, effect)


def trigger(table: Table, player: Player, when: str) -> None:
    """A8 and A16: each of the player's cards in turn, unless it has left or lost its text meanwhile."""
    texts = table.texts
    sources = [source for source in texts.waiting[when] if source.owner is player]
    if len(sources) > 1:
        sources.sort(key=partial(rank, table))
    for source in sources:
        if table.texts is texts or source in table.texts.waiting.get(when, ()):
            resolve(table, source, when)
            settle(table)


def react(table: Table) -> None:
    """Resolve the rows that have been set off, in that order, even if their card has left since."""
    while table.reactions:
        reaction = table.reactions.pop(0)
        resolve_rows(table, reaction.source, reaction.rows)


def settle(table: Table) -> None:
    """A17: reactions resolve and the destroyed leave, until there are none of either."""
    while True:
        if table.reactions:
            react(table)
        if not _anyone_in_danger(table):
            return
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


def resolve_delayed(table: Table, seat: int | None) -> None:
    """Call this as a seat's turn starts, or with None as the phase ends."""
    due, later = [], []
    for each in table.delayed:
        if each.turns == 0 if seat is None else (each.seat == seat and each.turns == 1):
            due.append(each)
        else:
            later.append(replace(each, turns=each.turns - 1) if each.seat == seat and each.turns else each)
    table.delayed = tuple(later)
    marked = {place.serial: place for player in table.players for place in player.field if place.serial}
    for each in due:
        source, row = Source(each.card, table.players[each.seat]), each.card.spec.abilities[each.row]
        if _finds_later(row):
            targets = _pick_targets(table, source, row)
        else:
            targets = on_one(source, row, each.lying or marked.get(each.serial))
        if targets:
            carry_out(table, Effect(source, row, each.amount, targets))
    settle(table)


def _finds_later(row: Ability) -> bool:
    return row.delay is not None and row.target.startswith(_FOUND_LATER)


def _put_off(table: Table, effect: Effect) -> None:
    card, seat, turns = effect.source.card, effect.source.owner.seat, effect.row.delay or 0
    delayed = Delayed(card, card.index_of(effect.row), seat, effect.amount, turns)
    if isinstance(effect.targets, Player):
        table.delayed += (delayed,)
    else:
        for target in effect.targets:
            if isinstance(target, Lying):
                table.delayed += (replace(delayed, lying=target),)
            elif table.holds(target):
                target.serial = target.serial or _new_serial(table)
                table.delayed += (replace(delayed, serial=target.serial),)
    table.events.append(Event("delay", seat, amount=turns, cause=card.id))


def _new_serial(table: Table) -> int:
    given = [place.serial for player in table.players for place in player.field]
    return max(given + [each.serial for each in table.delayed]) + 1


def _pick_targets(table: Table, source: Source, row: Ability) -> Targets:
    targets = targets_of(table, source, row)
    if row.target in ("random-enemy", "random-own") and isinstance(targets, list) and len(targets) > 1:
        face = _roll(table, source, len(targets))
        return targets[face - 1 : face]
    return targets


def _roll(table: Table, source: Source, sides: int) -> int:
    seat = source.owner.seat
    face = table.chance.roll(seat, sides)
    table.events.append(Event("roll", seat, amount=face, cause=source.card.id, dice=((sides, face, ""),)))
    return face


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
        if not place.threat:
            tell_watchers(table, "death", place)
    for place in destroyed:
        bury(table, place)
    for effect in last_words:
        (carry_out if effect.row.delay is None else _put_off)(table, effect)


def _last_words(table: Table, destroyed: list[Place]) -> list[Effect]:
    return [
        effect
        for ally in destroyed
        if not ally.threat
        for source in sources_at(table, ally, "death")
        for row in source.card.rows["death"]
        if (effect := prepare(table, source, row))
    ]
