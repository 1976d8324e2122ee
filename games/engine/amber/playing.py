"""Playing a card, and activating one that is in play."""

from msgspec.structs import replace

from cards.spec.filters import matches
from games.engine.amber.choices import Named, aimed, carry_through, name, pay, ways
from games.engine.amber.conditions import holds
from games.engine.amber.reactions import rank, set_off, watchers
from games.engine.amber.state import ACTIVATION, Evolution, Lying, Place, Player, Reaction, Source, Table
from games.engine.amber.triggers import resolve_rows, settle
from games.engine.amber.uses import note_use, times_used
from games.engine.amber.zones import give_way, room_for
from games.engine.card import Card
from games.engine.events import Event

_FACE_DOWN = frozenset(("ally", "threat"))  # All that a watcher knows of an Ally as it is played (A23).


def play(table: Table, player: Player, card: Card, named: Named, waited: bool) -> None:
    if card.kind == "ally":
        _lay(table, player, card, waited)
        return
    source = aimed(table, Source(card, player, waited=waited), named)
    host = source.chosen if card.kind == "evolution" and isinstance(source.chosen, Place) else None
    table.events.append(Event("play", player.seat, card.id))
    plan = pay(table, source, "play", named)
    that = Lying(card, player.seat, "artefacts" if card.kind == "artefact" else "graveyard")
    cancelled = "play" in table.texts.watching and _show_to_watchers(table, player, that, card.words)
    if cancelled or (host and not table.holds(host)):
        player.graveyard.append(card)
    else:
        if host:
            copy = [each.card for each in host.evolutions].count(card)
            source = replace(source, place=host, copy=copy)
            table.add_text(Source(card, player, host, copy=copy))
            host.evolutions += (Evolution(card, player.seat),)
            table.events.append(Event("attach", host.seat, host.public_id, 0, card.id, table.index_of(host)))
        elif card.kind == "artefact":
            source = replace(source, copy=player.artefacts.count(card))
            table.add_text(Source(card, player, copy=source.copy))
            player.artefacts.append(card)
        resolve_rows(table, source, plan.rows)
        if card.kind == "event" and card.watching:
            player.watching += (card,)
            table.forget_texts()
        elif card.kind == "event":
            player.graveyard.append(card)
    settle(table)


def _lay(table: Table, player: Player, card: Card, waited: bool) -> None:
    """A11. A card whose own keyword gets it on the Field is exposed, to show that it has it."""
    room = room_for(table, player, card.traits)
    if isinstance(room, Place):
        give_way(table, room)
    threat = Place(card, player.seat, exposed=room == "keyword", waited=waited)
    shown = threat.public_id
    table.events.append(
        Event("threat", player.seat, shown, place=len(player.field), secret=None if shown else card.id)
    )
    player.field.append(threat)
    if "play" in table.texts.watching:
        if _show_to_watchers(table, player, threat, _FACE_DOWN):
            player.field.remove(threat)
            player.graveyard.append(card)
        settle(table)


def _show_to_watchers(table: Table, player: Player, that: Place | Lying, words: frozenset[str]) -> bool:
    """Returns whether the card is cancelled. All else that it sets off resolves after it."""
    cancelled = False
    for source, rows in watchers(table, "play", player.seat, words):
        cancels = [row for row in rows if row.do == "cancel" and matches(row.filter, words)]
        cancel = next((row for row in cancels if holds(table, source, row)), None)
        others = [row for row in rows if row.do != "cancel"]
        if (cancel and cancelled) or not (cancel or others):  # One that comes too late is kept.
            continue
        set_off(table, Reaction(replace(source, chosen=that), others))
        if cancel:
            cancelled = True
            if cancel.uses:
                note_use(source, source.card.index_of(cancel))
            index = table.index_of(that) if isinstance(that, Place) else None
            table.events.append(Event("cancel", player.seat, that.card.id, 0, source.card.id, index))
    return cancelled


def activations(table: Table, player: Player) -> dict[str, Source]:
    """Each move that activates a card, with that card. Of two copies that offer one move, it is the older."""
    found: dict[str, Source] = {}
    for source in sorted(table.texts.waiting["activate"], key=lambda source: rank(table, source)):
        if source.owner is player and not times_used(source, ACTIVATION):
            origin = f" from:{name(table, source.place)}" if source.place else ""
            for way in ways(table, source, "activate"):
                found.setdefault(f"activate {source.card.id}{origin}{way}", source)
    return found


def activate(table: Table, source: Source, named: Named) -> None:
    note_use(source, ACTIVATION)
    table.events.append(Event("activate", source.owner.seat, source.card.id))
    carry_through(table, source, "activate", named)
    settle(table)
