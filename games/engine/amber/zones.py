"""Cards entering and leaving the Field, and going from one zone to another."""

from typing import Literal

from games.engine.amber.reactions import tell_watchers
from games.engine.amber.standing import has_placeless, keywords_of, places
from games.engine.amber.state import (
    ACTIVATION,
    LONGEST_FIELD,
    MOST_ENTRIES,
    Effect,
    Lying,
    Place,
    Player,
    Table,
    Use,
)
from games.engine.amber.uses import without_copy
from games.engine.card import TOKEN_MARK, Card
from games.engine.events import AmberEventKind, Event

# How a newcomer gets on the Field: by a free place, by its own keyword, or in the place of this Ally.
Room = Literal["free", "keyword"] | Place

_ARRIVALS: dict[str | None, AmberEventKind] = {"cabal": "to-cabal", "deck": "to-deck", "ohr": "to-ohr"}


def room_for(table: Table, player: Player, keywords: frozenset[str]) -> Room | None:
    free = places(table, player) - len(player.field)
    if free > 0 and "placeless" not in keywords:
        return "free"
    if has_placeless(table, player):
        free += 1
    elif "placeless" in keywords:
        return "keyword"
    if free > 0:
        return "free"
    if free < 0:
        return None
    if "intruder" in keywords:
        return "keyword"
    return next((ally for ally in player.allies() if "yielding" in keywords_of(table, ally)), None)


def give_way(table: Table, ally: Place) -> None:
    """It goes to the Graveyard without being destroyed."""
    table.events.append(Event("yield", ally.seat, ally.card.id, place=table.index_of(ally)))
    bury(table, ally)


def bury(table: Table, place: Place) -> None:
    if not place.token:
        table.players[place.owning_seat].graveyard.append(place.card)
    _leave(table, place)


def _leave(table: Table, place: Place) -> None:
    table.players[place.seat].field.remove(place)
    for evolution in place.evolutions:  # A14
        table.players[evolution.owner].graveyard.append(evolution.card)
    if place.card.spec.abilities or place.evolutions:
        table.forget_texts()


def take_out(table: Table, lying: Lying, copy: int = 0) -> None:
    """From a deck it is the topmost copy, and the rest keep their order, which nobody has seen."""
    player = table.players[lying.seat]
    pile = player.zone(lying.zone)
    indexes = [index for index, card in enumerate(pile) if card is lying.card]
    del pile[indexes[-1 if lying.zone == "graveyard" else copy]]
    if lying.zone == "artefacts":
        player.used = without_copy(player.used, lying.card, copy)
        table.forget_texts()
    elif lying.zone == "deck":
        table.events.append(Event("search", lying.seat, lying.card.id))


def is_there(table: Table, target: Place | Lying) -> bool:
    if isinstance(target, Place):
        return table.holds(target)
    return target.card in table.players[target.seat].zone(target.zone)


def move(table: Table, target: Place | Lying, effect: Effect) -> None:
    """A card for which there is no room stays where it is."""
    if not is_there(table, target):
        return
    if (to := effect.row.to) == "field":
        _move_to_field(table, target, effect)
        return
    kind, cause = _ARRIVALS[to], effect.source.card.id
    owner = table.players[target.owning_seat if isinstance(target, Place) else target.seat]
    if isinstance(target, Place) and target.token:
        table.events.append(Event("vanish", target.seat, target.card.id, 0, cause, table.index_of(target)))
        _leave(table, target)
        return
    if to == "cabal" and owner.cabal_is_full:
        return
    if isinstance(target, Lying):
        take_out(table, target)
        event = Event(kind, owner.seat, target.card.id, cause=cause, word=target.zone)
    else:
        hidden = to != "cabal" and not target.public_id
        shown, secret = (None, target.card.id) if hidden else (target.card.id, None)
        origin = f"field-{target.seat}"
        event = Event(kind, owner.seat, shown, 0, cause, table.index_of(target), origin, secret=secret)
        _leave(table, target)
    table.events.append(event)
    if to == "deck":
        owner.deck.insert(0, target.card)
    else:
        (owner.returning if to == "cabal" else owner.ohr).append(target.card)


def _move_to_field(table: Table, target: Place | Lying, effect: Effect) -> None:
    player, cause = effect.source.owner, effect.source.card.id
    if isinstance(target, Lying):
        if _make_room(table, player, target.card.traits):
            take_out(table, target)
            owner = None if target.seat == player.seat else target.seat
            _enter(table, Place(target.card, player.seat, threat=False, owner=owner), effect)
    elif target.seat != player.seat and _make_room(
        table, player, frozenset() if target.threat else target.keywords
    ):
        table.players[target.seat].field.remove(target)
        target.owner, target.seat, target.exposed = target.owning_seat, player.seat, target.threat
        table.events.append(
            Event("to-field", player.seat, target.card.id, 0, cause, len(player.field), "control")
        )
        player.field.append(target)
        table.forget_texts()


def copy_card(table: Table, target: Place | Lying, effect: Effect) -> None:
    """A copy is of the printed card. On the Field it is a token, and in the Cabal a card like any other."""
    card, player = target.card, effect.source.owner
    if {"field": True, "cabal": False}[effect.row.to or ""]:
        create(table, player, card, effect)
    elif not player.cabal_is_full and TOKEN_MARK not in card.id:
        player.returning.append(card)
        table.events.append(Event("copy", player.seat, card.id, cause=effect.source.card.id))


def create(table: Table, player: Player, card: Card, effect: Effect) -> None:
    if _make_room(table, player, card.traits):
        _enter(table, Place(card, player.seat, threat=False, token=True), effect)


def _make_room(table: Table, player: Player, keywords: frozenset[str]) -> bool:
    if table.entries >= MOST_ENTRIES or len(player.field) >= LONGEST_FIELD:
        return False
    room = room_for(table, player, keywords)
    if isinstance(room, Place):
        give_way(table, room)
    table.entries += room is not None
    return room is not None


def _enter(table: Table, ally: Place, effect: Effect) -> None:
    """It makes no Shadow Walk, so its own `arrive` rows do not resolve. It cannot be activated this turn."""
    field = table.players[ally.seat].field
    kind: AmberEventKind = "create" if ally.token else "to-field"
    table.events.append(Event(kind, ally.seat, ally.card.id, 0, effect.source.card.id, len(field)))
    if "activate" in ally.card.rows:
        ally.used = (Use(ally.card.id, 0, ACTIVATION),)
    field.append(ally)
    table.forget_texts()
    tell_watchers(table, "arrive", ally, chain=effect.chain)
