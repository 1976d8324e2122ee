"""The words of the `if` and `per` columns. None reads strength or life, which may depend on them."""

from collections.abc import Callable, Collection
from functools import partial

from cards.spec.amber import ELEMENTS, STRONG_AGAINST
from cards.spec.card import Ability
from games.engine.amber.state import Place, Source, Table


def _outmatched_by(source: Source) -> Collection[str]:
    """A2."""
    return STRONG_AGAINST.get(source.card.element or "", ())


def _is_of(element: str, ally: Place) -> bool:
    return ally.card.element == element


def _faces(elements: Collection[str], table: Table, source: Source) -> bool:
    facing = source.place and table.facing(source.place)
    return facing is not None and facing.card.element in elements


def _own_has(element: str, table: Table, source: Source) -> bool:
    itself = source.place if source.card.kind == "ally" else None
    return element in [
        ally.card.element for ally in source.owner.field if not ally.threat and ally is not itself
    ]


def _enemy_has(elements: Collection[str], table: Table, source: Source) -> bool:
    return any(ally.card.element in elements for ally in table.opponent(source.owner).allies())


CONDITIONS: dict[str, Callable[[Table, Source], bool]] = {
    **{f"facing-{element}": partial(_faces, (element,)) for element in ELEMENTS},
    **{f"own-has-{element}": partial(_own_has, element) for element in ELEMENTS},
    **{f"enemy-has-{element}": partial(_enemy_has, (element,)) for element in ELEMENTS},
    "facing-outmatched": lambda table, source: _faces(_outmatched_by(source), table, source),
    "enemy-has-outmatched": lambda table, source: _enemy_has(_outmatched_by(source), table, source),
    "unopposed": lambda table, source: source.place is not None and not table.facing(source.place),
    "wounded": lambda _, source: source.place is not None and source.place.wounds > 0,
    "less-life": lambda table, source: source.owner.life < table.opponent(source.owner).life,
    "cabal-full": lambda _, source: source.owner.cabal_is_full,
}

TARGET_CONDITIONS: dict[str, Callable[[Source, Place], bool]] = {
    "target-outmatched": lambda source, target: target.card.element in _outmatched_by(source),
    "target-wounded": lambda _, target: target.wounds > 0,
    "target-poisoned": lambda _, target: target.poisoned,
}

COUNTS: dict[str, Callable[[Table, Source], int]] = {
    "own-allies": lambda _, source: len(source.owner.allies()),
    "enemy-allies": lambda table, source: len(table.opponent(source.owner).allies()),
    "own-threats": lambda _, source: len(source.owner.threats()),
    "own-artefacts": lambda _, source: len(source.owner.artefacts),
    "own-ohr": lambda _, source: len(source.owner.ohr),
    "own-cabal": lambda _, source: len(source.owner.cabal) + len(source.owner.returning),
    "dead-allies": lambda _, source: [card.kind for card in source.owner.graveyard].count("ally"),
}


def holds(table: Table, source: Source, row: Ability) -> bool:
    """The part of the row's condition that is not about its target."""
    if not row.condition or row.condition in TARGET_CONDITIONS:
        return True
    return CONDITIONS[row.condition](table, source)


def affected(source: Source, row: Ability, targets: list[Place]) -> list[Place]:
    """The targets that meet the rest of it."""
    if row.element:
        targets = list(filter(partial(_is_of, row.element), targets))
    if row.condition in TARGET_CONDITIONS:
        targets = list(filter(partial(TARGET_CONDITIONS[row.condition], source), targets))
    return targets


def amount_of(table: Table, source: Source, row: Ability) -> int:
    return (row.amount or 0) * (COUNTS[row.per](table, source) if row.per else 1)
