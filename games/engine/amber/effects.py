"""What a row does when it resolves, to an Ally or Threat, or to a player and their piles."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from games.engine.amber import zones
from games.engine.amber.reactions import notice, notice_wounds
from games.engine.amber.standing import keywords_of
from games.engine.amber.state import MOST_ENTRIES, MOST_EXTRA_DRAWS, Effect, Gift, Lying, Place, Player, Table
from games.engine.amber.targets import last_in_graveyard
from games.engine.events import AmberEventKind, Event

# The event of an effect on a place is named after the effect.
_EVENT_KINDS: dict[str, AmberEventKind] = {kind: kind for kind in get_args(AmberEventKind)}

# For each boost: the number that it changes, and the fields of `Boosts` that hold its sum and its gifts.
_BOOSTS = {
    "strength": ("strength", "strength", "gifts"),
    "life": ("life", "life", "gifts"),
    "phase-strength": ("strength", "phase_strength", "phase_gifts"),
    "phase-life": ("life", "phase_life", "phase_gifts"),
}


def carry_out(table: Table, effect: Effect) -> None:
    do = effect.row.do
    if isinstance(effect.targets, Player):
        _ON_A_PLAYER[do](table, effect.targets, effect)
        return
    for target in effect.targets:
        if isinstance(target, Lying) or do in ("move", "copy"):
            _ON_A_CARD[do](table, target, effect)
        elif table.holds(target):  # A death's target may have left with it.
            amount = _ON_A_PLACE[do](table, target, effect)
            if amount is not None:
                index, cause = table.index_of(target), effect.source.card.id
                kind = _EVENT_KINDS[f"{effect.row.until}-{do}" if effect.row.until else do]
                event = Event(kind, target.seat, target.public_id, amount, cause, index, effect.row.keyword)
                table.events.append(event)


def wound(ally: Place, amount: int, keywords: frozenset[str]) -> int:
    """Returns the wounds that it takes."""
    taken = amount - 1 if amount and "armour" in keywords else amount
    ally.wounds += taken
    return taken


def change_life(table: Table, player: Player, amount: int, cause: str | None) -> None:
    if amount:
        player.life += amount
        table.events.append(
            Event("gain-life" if amount > 0 else "lose-life", player.seat, None, abs(amount), cause)
        )


# Each of these returns the amount for its event, or None if nothing changed.


def _damage(table: Table, ally: Place, effect: Effect) -> int | None:
    if taken := wound(ally, effect.amount, keywords_of(table, ally)):
        dealer = effect.source.place if effect.source.card.kind == "ally" else None
        notice_wounds(table, ally, dealer, effect.chain)
    return taken


def _heal(table: Table, ally: Place, effect: Effect) -> int | None:
    healed = min(effect.amount, ally.wounds)
    ally.wounds -= healed
    return healed or None


def _set_poison(table: Table, ally: Place, effect: Effect) -> int | None:
    was, ally.poisoned = ally.poisoned, effect.row.do == "poison"
    return None if was == ally.poisoned else 0


def _boost(table: Table, ally: Place, effect: Effect) -> int | None:
    if not effect.amount:
        return None
    number, total, record = _BOOSTS[effect.row.do]
    gifts = (*getattr(ally.boosts, record), Gift(effect.source.card, number, effect.amount))
    ally.boosts = replace(ally.boosts, **{total: getattr(ally.boosts, total) + effect.amount, record: gifts})
    return effect.amount


def _give_keyword(table: Table, ally: Place, effect: Effect) -> int | None:
    record = "phase_keywords" if effect.row.until else "keywords"
    given = getattr(ally.boosts, record)
    if effect.row.keyword is None or effect.row.keyword in given:
        return None
    ally.boosts = replace(ally.boosts, **{record: (*given, effect.row.keyword)})
    return 0


def _silence(table: Table, place: Place, effect: Effect) -> int | None:
    if place.boosts.silence_lasts:
        return None
    place.boosts = replace(place.boosts, silenced=True, silence_lasts=not effect.row.until)
    table.forget_texts()
    return 0


def _swap(table: Table, place: Place, effect: Effect) -> int | None:
    """The event's amount is the number of the place that it left."""
    field, other = table.players[place.seat].field, effect.source.other
    if other is None or other is place or other not in field:
        return None
    here, there = field.index(place), field.index(other)
    field[here], field[there] = other, place
    return here + 1


def _doom(table: Table, place: Place, effect: Effect) -> int | None:
    place.doomed = True
    return None  # Its leaving is the event.


def _add_markers(table: Table, threat: Place, effect: Effect) -> int | None:
    threat.markers += effect.amount
    if effect.amount:
        notice(table, "marker", threat, chain=effect.chain)
    return effect.amount


def _remove_markers(table: Table, threat: Place, effect: Effect) -> int | None:
    removed = min(effect.amount, threat.markers)
    threat.markers -= removed
    return removed or None


def _expose(table: Table, threat: Place, effect: Effect) -> int | None:
    was, threat.exposed = threat.exposed, True
    return None if was else 0


_ON_A_PLACE: dict[str, Callable[[Table, Place, Effect], int | None]] = {
    "damage": _damage,
    "heal": _heal,
    "poison": _set_poison,
    "cure": _set_poison,
    **dict.fromkeys(_BOOSTS, _boost),
    "keyword": _give_keyword,
    "silence": _silence,
    "swap": _swap,
    "destroy": _doom,
    "add-markers": _add_markers,
    "remove-markers": _remove_markers,
    "expose": _expose,
}


def _gain_ohr(table: Table, player: Player, effect: Effect) -> None:
    for card in player.deck[: effect.amount]:
        player.ohr.append(card)
        table.events.append(Event("gain-ohr", player.seat, cause=effect.source.card.id, secret=card.id))
    del player.deck[: effect.amount]


def lose_ohr(table: Table, player: Player, amount: int, cause: str) -> None:
    for _ in range(min(amount, len(player.ohr))):
        player.graveyard.append(player.ohr.pop())
        table.events.append(Event("lose-ohr", player.seat, player.graveyard[-1].id, cause=cause))


def _draw(table: Table, player: Player, effect: Effect) -> None:
    if more := min(effect.amount, MOST_EXTRA_DRAWS - player.draws_due):
        player.draws_due += more
        table.events.append(Event("extra-draw", player.seat, amount=more, cause=effect.source.card.id))


def _create(table: Table, player: Player, effect: Effect) -> None:
    maker = effect.source.card
    for _ in range(min(effect.amount, MOST_ENTRIES)):
        zones.create(table, player, maker.tokens[maker.index_of(effect.row)], effect)


def _return(table: Table, player: Player, effect: Effect) -> None:
    if not player.cabal_is_full and (card := last_in_graveyard(player, effect.row)):
        zones.take_out(table, Lying(card, player.seat, "graveyard"))
        player.returning.append(card)
        table.events.append(Event("return", player.seat, card.id, cause=effect.source.card.id))


def _on_the_last(table: Table, player: Player, effect: Effect) -> None:
    if card := last_in_graveyard(player, effect.row):
        _ON_A_CARD[effect.row.do](table, Lying(card, player.seat, "graveyard"), effect)


def _destroy_artefact(table: Table, target: Place | Lying, effect: Effect) -> None:
    if isinstance(target, Lying) and target.zone == "artefacts" and zones.is_there(table, target):
        destroy_artefact(table, target)


def destroy_artefact(table: Table, artefact: Lying, copy: int = 0) -> None:
    zones.take_out(table, artefact, copy)
    table.players[artefact.seat].graveyard.append(artefact.card)
    table.events.append(Event("destroyed", artefact.seat, artefact.card.id))


_ON_A_CARD: dict[str, Callable[[Table, Place | Lying, Effect], None]] = {
    "move": zones.move,
    "copy": zones.copy_card,
    "destroy": _destroy_artefact,
}

_ON_A_PLAYER: dict[str, Callable[[Table, Player, Effect], None]] = {
    "damage": lambda table, player, effect: change_life(table, player, -effect.amount, effect.source.card.id),
    "heal": lambda table, player, effect: change_life(table, player, effect.amount, effect.source.card.id),
    "gain-ohr": _gain_ohr,
    "lose-ohr": lambda table, player, effect: lose_ohr(table, player, effect.amount, effect.source.card.id),
    "draw": _draw,
    "create": _create,
    "return": _return,
    "move": _on_the_last,
    "copy": _on_the_last,
}
