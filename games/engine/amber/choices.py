"""The modes, targets and prices that a move names, as in "play sweep mode:2 b1 pay:a3"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.amber import CHOSEN_TARGETS, LIFE_PRICE
from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.effects import change_life, destroy_artefact, lose_ohr
from games.engine.amber.standing import keywords_of
from games.engine.amber.state import Lying, Place, Source, Table, Zone
from games.engine.amber.targets import CHOICES, lying
from games.engine.amber.triggers import can_act, resolve_rows, settle
from games.engine.amber.uses import has_use_left, without_copy
from games.engine.card import Card
from games.engine.events import Event
from games.engine.protocol import SEAT_NAMES

_LABELS = ("from", "mode", "with", "pay")


class Named(Struct, frozen=True):
    """A move taken apart. A place is written as "a1", an Artefact as "a:ID", and any other as "deck:ID"."""

    verb: str
    card: str = ""
    target: str = ""
    origin: str = ""  # The place of the Ally or host whose ability is activated.
    mode: int | None = None
    partner: str = ""  # In a swap.
    sacrifice: str = ""


class Plan(Struct, frozen=True):
    """The rows that resolve together under one trigger and mode."""

    mode: int | None
    rows: tuple[Ability, ...]
    choosing: tuple[Ability, ...]  # Those with a chosen target.
    swap: Ability | None
    price: str | None


@lru_cache(maxsize=8192)
def parse(move: str) -> Named:
    verb, *words = move.split(" ")
    found = {}
    for word in words[1:]:
        label, _, value = word.partition(":")
        found.update({label: value} if label in _LABELS else {"target": word})
    return Named(
        verb,
        words[0] if words else "",
        found.get("target", ""),
        found.get("from", ""),
        int(found["mode"]) if "mode" in found else None,
        found.get("with", ""),
        found.get("pay", ""),
    )


@lru_cache(maxsize=8192)
def plans(card: Card, when: str) -> dict[int | None, Plan]:
    every = card.rows.get(when, ())
    modes: Sequence[int | None] = sorted({row.mode for row in every if row.mode})
    found = {}
    for mode in modes or [None]:
        rows = tuple(row for row in every if row.mode in (None, mode))
        choosing = tuple(row for row in rows if row.target in CHOSEN_TARGETS)
        swap = next((row for row in rows if row.do == "swap"), None)
        found[mode] = Plan(mode, rows, choosing, swap, next((row.pay for row in rows if row.pay), None))
    return found


def asks(card: Card, when: str) -> bool:
    return any(plan.mode or plan.choosing or plan.swap or plan.price for plan in plans(card, when).values())


def ways(table: Table, source: Source, when: str) -> list[str]:
    """What may follow the card's id in a move, each with its leading space."""
    found = []
    for plan in plans(source.card, when).values():
        if when == "activate" and not any(has_use_left(source, row) for row in plan.rows):
            continue
        mode = f" mode:{plan.mode}" if plan.mode else ""
        for target, aim in _aims(table, source, plan, when):
            if plan.price:
                found += [mode + aim + price for price in _prices(table, source, plan.price, target)]
            else:
                found.append(mode + aim)
    return found


def _aims(table: Table, source: Source, plan: Plan, when: str) -> list[tuple[Place | Lying | None, str]]:
    """Each target that may be named, with its words."""
    aims: list[tuple[Place | Lying | None, str]]
    if plan.choosing:
        aims = [(target, f" {name(table, target)}") for target in _candidates(table, source, plan.choosing)]
    elif when == "play" and (source.card.kind != "event" or source.card.watching):
        aims = [(None, "")]
    else:
        aims = [(None, "")] if any(can_act(table, source, row) for row in plan.rows) else []
    if plan.swap:
        aims = [
            (target, f"{aim} with:{name(table, other)}")
            for target, aim in aims
            for other in _partners(table, source, source.place if plan.swap.target == "self" else target)
        ]
    if aims or when == "play":
        return aims
    # An arrival does what it can. A search is offered even in vain, or the opponent would learn of the deck.
    in_vain = any(row.target == "deck-card" for row in plan.choosing)
    others = when == "arrive" and any(can_act(table, source, row) for row in plan.rows if row.do != "swap")
    return [(None, "")] if in_vain or others else []


def _candidates(table: Table, source: Source, rows: tuple[Ability, ...]) -> Sequence[Place | Lying]:
    if rows[0].target not in CHOICES:
        return list(dict.fromkeys(each for row in rows for each in lying(table, source, row)))
    found = choosable(table, source, CHOICES[rows[0].target](table, source))
    if rows[0].filter:
        return [place for place in found if any(matches(row.filter, place.words) for row in rows)]
    return found


def choosable(table: Table, source: Source, candidates: list[Place]) -> list[Place]:
    found = []
    for place in candidates:
        keywords = () if place.threat else keywords_of(table, place)
        if "shrouded" not in keywords and (place.seat == source.owner.seat or "untargetable" not in keywords):
            found.append(place)
    return found


def _partners(table: Table, source: Source, place: Place | Lying | None) -> list[Place]:
    if not isinstance(place, Place):
        return []
    return choosable(
        table, source, [other for other in table.players[place.seat].field if other is not place]
    )


def _prices(table: Table, source: Source, price: str, target: Place | Lying | None) -> Iterator[str]:
    owner = source.owner
    if price == "ally":
        spare = (ally for ally in owner.allies() if ally is not source.place and ally is not target)
        yield from (f" pay:{name(table, ally)}" for ally in spare)
    elif {"self": True, "ohr": bool(owner.ohr), "life": owner.life > LIFE_PRICE}[price]:
        yield ""


def name(table: Table, target: Place | Lying) -> str:
    if isinstance(target, Place):
        return f"{SEAT_NAMES[target.seat]}{table.index_of(target) + 1}"
    return f"{SEAT_NAMES[target.seat] if target.zone == 'artefacts' else target.zone}:{target.card.id}"


def place_at(table: Table, word: str) -> Place | None:
    return table.players[SEAT_NAMES.index(word[0])].field[int(word[1:]) - 1] if word else None


def aimed(table: Table, source: Source, named: Named) -> Source:
    """Returns the source with the cards that the move names. Call it before any of them can shift."""
    where, _, card_id = named.target.partition(":")
    chosen: Place | Lying | None
    if card_id:
        zone: Zone = "deck" if where == "deck" else "graveyard" if where == "graveyard" else "artefacts"
        player = table.players[SEAT_NAMES.index(where)] if zone == "artefacts" else source.owner
        chosen = Lying(next(card for card in player.zone(zone) if card.id == card_id), player.seat, zone)
    else:
        chosen = place_at(table, where)
    return replace(source, chosen=chosen, other=place_at(table, named.partner))


def pay(table: Table, source: Source, when: str, named: Named) -> Plan:
    """Announce the mode and pay its price. A card that is its own price is given up afterwards."""
    plan, owner, cause = plans(source.card, when)[named.mode], source.owner, source.card.id
    if plan.mode:
        table.events.append(Event("mode", owner.seat, amount=plan.mode, cause=cause, word=when))
    if plan.price == "ohr":
        lose_ohr(table, owner, 1, cause)
    elif plan.price == "life":
        change_life(table, owner, -LIFE_PRICE, cause)
    elif named.sacrifice and (ally := place_at(table, named.sacrifice)):
        ally.doomed = True
        settle(table)
    return plan


def carry_through(table: Table, source: Source, when: str, named: Named) -> None:
    """Pay for and resolve the ability of a card in play."""
    source = aimed(table, source, named)
    plan = pay(table, source, when, named)
    resolve_rows(table, source, plan.rows)
    if plan.price == "self":
        _give_up(table, source)


def _give_up(table: Table, source: Source) -> None:
    card, place, owner = source.card, source.place, source.owner
    if place is None:
        if copies := owner.artefacts.count(card):
            destroy_artefact(table, Lying(card, owner.seat, "artefacts"), min(source.copy, copies - 1))
    elif card.kind == "ally":
        place.doomed = True
    elif table.holds(place):
        index = [index for index, each in enumerate(place.evolutions) if each.card is card][source.copy]
        place.evolutions = place.evolutions[:index] + place.evolutions[index + 1 :]
        place.used = without_copy(place.used, card, source.copy)
        owner.graveyard.append(card)
        table.forget_texts()
        table.events.append(Event("destroyed", owner.seat, card.id))
