"""The words of the `if` and `per` columns. None reads strength or life, which may depend on them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from cards.spec.amber import ELEMENTS, STRONG_AGAINST
from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.state import Place, Player, Source, Table
from games.engine.card import Card

_MOST_MARKERS_COUNTED = 20  # Markers that earn markers would otherwise grow without end.


def _outmatched_by(source: Source) -> Collection[str]:
    """A2."""
    return STRONG_AGAINST.get(source.card.element or "", ())


def _faces(elements: Collection[str], table: Table, source: Source) -> bool:
    facing = source.place and table.facing(source.place)
    return facing is not None and facing.card.element in elements


def _enemy_has(elements: Collection[str], table: Table, source: Source) -> bool:
    return any(ally.card.element in elements for ally in table.opponent(source.owner).allies())


def _has(table: Table, source: Source, player: Player, filter_: str | None) -> bool:
    """The filter is asked of the player's other Allies, unless it names another sort of card in play."""
    if filter_ == "artefact":
        return len(player.artefacts) > (source.card.kind == "artefact" and player is source.owner)
    if filter_ == "evolution":
        owners = [each.owner for side in table.players for host in side.field for each in host.evolutions]
        return owners.count(player.seat) > (source.card.kind == "evolution" and player is source.owner)
    itself = source.place if source.card.kind == "ally" else None
    return any(_passes(filter_, place) for place in player.field if place is not itself)


def _own_has(table: Table, source: Source, filter_: str | None) -> bool:
    return _has(table, source, source.owner, filter_)


def _passes(filter_: str | None, place: Place | None) -> bool:
    """A Threat passes only a filter that asks for one."""
    if place is None or (place.threat and filter_ not in ("threat", "exposed")):
        return False
    return matches(filter_, place.words)


def _faces_one(table: Table, source: Source, filter_: str | None) -> bool:
    return _passes(filter_, source.place and table.opposite(source.place))


FILTERED_CONDITIONS: dict[str, Callable[[Table, Source, str | None], bool]] = {
    "facing": _faces_one,
    "own-has": _own_has,
    "enemy-has": lambda table, source, filter_: _has(table, source, table.opponent(source.owner), filter_),
}

CONDITIONS: dict[str, Callable[[Table, Source], bool]] = {
    **{f"facing-{element}": partial(_faces, (element,)) for element in ELEMENTS},
    **{f"own-has-{word}": partial(_own_has, filter_=word) for word in (*ELEMENTS, "threat", "artefact")},
    **{f"enemy-has-{element}": partial(_enemy_has, (element,)) for element in ELEMENTS},
    "facing-outmatched": lambda table, source: _faces(_outmatched_by(source), table, source),
    "enemy-has-outmatched": lambda table, source: _enemy_has(_outmatched_by(source), table, source),
    "unopposed": lambda table, source: source.place is not None and not table.facing(source.place),
    "wounded": lambda _, source: source.place is not None and source.place.wounds > 0,
    "less-life": lambda table, source: source.owner.life < table.opponent(source.owner).life,
    "cabal-full": lambda _, source: source.owner.cabal_is_full,
    "facing-threat": lambda table, source: _faces_one(table, source, "threat"),
    "enemy-has-threat": lambda table, source: bool(table.opponent(source.owner).threats()),
    "waited": lambda _, source: source.waited,
    "first-player": lambda table, source: source.owner.seat == table.first,
    "second-player": lambda table, source: source.owner.seat != table.first,
}

TARGET_CONDITIONS: dict[str, Callable[[Source, Place], bool]] = {
    "target-outmatched": lambda source, target: target.card.element in _outmatched_by(source),
    "target-wounded": lambda _, target: target.wounds > 0,
    "target-poisoned": lambda _, target: target.poisoned,
}

FACE_UP: dict[str, Callable[[Table, Player], Sequence[Place | Card]]] = {
    "own-allies": lambda _, owner: owner.allies(),
    "enemy-allies": lambda table, owner: table.opponent(owner).allies(),
    "own-artefacts": lambda _, owner: owner.artefacts,
    "dead-allies": lambda _, owner: [card for card in owner.graveyard if card.kind == "ally"],
    "own-graveyard": lambda _, owner: owner.graveyard,
}
FACE_DOWN: dict[str, Callable[[Table, Player], int]] = {
    "own-threats": lambda _, owner: len(owner.threats()),
    "enemy-threats": lambda table, owner: len(table.opponent(owner).threats()),
    "own-markers": lambda _, owner: min(sum(place.markers for place in owner.field), _MOST_MARKERS_COUNTED),
    "own-ohr": lambda _, owner: len(owner.ohr),
    "own-cabal": lambda _, owner: owner.in_cabal,
    "enemy-cabal": lambda table, owner: table.opponent(owner).in_cabal,
}


def holds(table: Table, source: Source, row: Ability) -> bool:
    """The part of the row's condition that is not about its target."""
    if not row.condition or row.condition in TARGET_CONDITIONS:
        return True
    if row.if_filter:
        return FILTERED_CONDITIONS[row.condition](table, source, row.if_filter)
    return CONDITIONS[row.condition](table, source)


def affected(source: Source, row: Ability, targets: list[Place]) -> list[Place]:
    """The targets that meet the rest of it."""
    if row.filter:
        targets = [place for place in targets if matches(row.filter, place.words)]
    if row.element:
        targets = [place for place in targets if place.card.element == row.element]
    if row.condition in TARGET_CONDITIONS:
        targets = [place for place in targets if TARGET_CONDITIONS[row.condition](source, place)]
    return targets


def amount_of(table: Table, source: Source, row: Ability) -> int:
    return (row.amount or 0) * (count_of(table, source, row) if row.per else 1)


def count_of(table: Table, source: Source, row: Ability) -> int:
    """What `per` multiplies the amount by."""
    if not row.per:
        return 1
    if row.per in FACE_DOWN:
        return FACE_DOWN[row.per](table, source.owner)
    cards = FACE_UP[row.per](table, source.owner)
    return sum(matches(row.per_filter, card.words) for card in cards) if row.per_filter else len(cards)
