"""Rows that work only so many times, and cards that are activated once a turn."""

from cards.spec.card import Ability
from games.engine.amber.state import ACTIVATION, Source, Table, Use
from games.engine.card import Card


def times_used(source: Source, row: int) -> int:
    return (source.place or source.owner).used.count(Use(source.card.id, source.copy, row))


def has_use_left(source: Source, row: Ability) -> bool:
    return not row.uses or times_used(source, source.card.index_of(row)) < row.uses


def note_use(source: Source, row: int) -> None:
    (source.place or source.owner).used += (Use(source.card.id, source.copy, row),)


def without_copy(used: tuple[Use, ...], card: Card, copy: int) -> tuple[Use, ...]:
    """Returns the uses that remain once this copy has left, with the later copies moved up."""
    return tuple(
        Use(use.card, use.copy - (use.card == card.id and use.copy > copy), use.row)
        for use in used
        if (use.card, use.copy) != (card.id, copy)
    )


def forget_activations(table: Table) -> None:
    for player in table.players:
        player.used = _lasting(player.used)
        for place in player.field:
            place.used = _lasting(place.used)


def _lasting(used: tuple[Use, ...]) -> tuple[Use, ...]:
    return tuple(use for use in used if use.row != ACTIVATION) if used else used
