"""What a row does when it resolves, to an Ally or Threat, or to a player and their piles."""

from collections.abc import Callable
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.amber.standing import keywords_of
from games.engine.amber.state import Gift, Place, Player, Source, Table
from games.engine.card import Card, take_last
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


class Effect(Struct, frozen=True):
    """A row about to resolve, with its amount counted and its targets settled."""

    source: Source
    row: Ability
    amount: int
    targets: list[Place] | Player


def carry_out(table: Table, effect: Effect) -> None:
    if isinstance(effect.targets, Player):
        _ON_A_PLAYER[effect.row.do](table, effect.targets, effect)
        return
    for place in effect.targets:
        if place in table.players[place.seat].field:  # A death's target may have left with it.
            amount = _ON_A_PLACE[effect.row.do](table, place, effect)
            if amount is not None:
                index, cause = table.index_of(place), effect.source.card.id
                kind = _EVENT_KINDS[effect.row.do]
                event = Event(kind, place.seat, place.public_id, amount, cause, index, effect.row.keyword)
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
    return wound(ally, effect.amount, keywords_of(table, ally))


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
    if effect.row.keyword is None or effect.row.keyword in ally.boosts.keywords:
        return None
    ally.boosts = replace(ally.boosts, keywords=(*ally.boosts.keywords, effect.row.keyword))
    return 0


def _doom(table: Table, place: Place, effect: Effect) -> int | None:
    place.doomed = True
    return None  # Its leaving is the event.


def _add_markers(table: Table, threat: Place, effect: Effect) -> int | None:
    threat.markers += effect.amount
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


def _lose_ohr(table: Table, player: Player, effect: Effect) -> None:
    for _ in range(min(effect.amount, len(player.ohr))):
        player.graveyard.append(player.ohr.pop())
        table.events.append(
            Event("lose-ohr", player.seat, player.graveyard[-1].id, cause=effect.source.card.id)
        )


def _return(table: Table, player: Player, effect: Effect) -> None:
    if not player.cabal_is_full and (
        card := take_last(player.graveyard, effect.row.target.removeprefix("last-"))
    ):
        player.returning.append(card)
        table.events.append(Event("return", player.seat, card.id, cause=effect.source.card.id))


def _destroy_artefact(table: Table, player: Player, effect: Effect) -> None:
    artefact = effect.source.chosen
    if isinstance(artefact, Card) and artefact in player.artefacts:
        player.artefacts.remove(artefact)
        table.forget_texts()
        player.graveyard.append(artefact)
        table.events.append(Event("destroyed", player.seat, artefact.id))


_ON_A_PLAYER: dict[str, Callable[[Table, Player, Effect], None]] = {
    "damage": lambda table, player, effect: change_life(table, player, -effect.amount, effect.source.card.id),
    "heal": lambda table, player, effect: change_life(table, player, effect.amount, effect.source.card.id),
    "gain-ohr": _gain_ohr,
    "lose-ohr": _lose_ohr,
    "return": _return,
    "destroy": _destroy_artefact,
}
