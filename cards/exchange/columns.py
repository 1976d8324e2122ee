"""A card as one flat row of named cells: the columns of a table, and the fields of the studio's form."""

import difflib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from cards.spec.card import ABILITY_FIELDS, LANGUAGES, CatalogueCard
from cards.spec.folding import fold
from cards.spec.validation import KIND_FIELDS, MOST_ABILITIES


def text_columns(field: str) -> tuple[str, ...]:
    return tuple(f"{field}_{language}" for language in LANGUAGES)


def ability_column(index: int, field: str) -> str:
    return f"ability_{index + 1}_{field}"


def ability_field(column: str) -> str:
    """Return the field of an ability that a column holds. Any other column is returned as it is."""
    return column.split("_", 2)[2] if column.startswith("ability_") else column


def _ability_columns(fields: Sequence[str]) -> list[str]:
    return [ability_column(index, field) for index in range(MOST_ABILITIES) for field in fields]


# A table's columns keep their places from release to release, so those added later come last.
_FIRST_FIELDS = ("when", "if", "do", "target", "amount", "per", "dice", "element", "keyword")
SET_COLUMNS = ("game", "set", *text_columns("set_name"))
COLUMNS = (
    *("id", "status", *text_columns("name"), "game", "kind", *KIND_FIELDS, "rarity", "picture", "upload"),
    *text_columns("flavour"),
    *_ability_columns(_FIRST_FIELDS),
    *("set", *text_columns("set_name"), "tags"),
    *_ability_columns([field for field in ABILITY_FIELDS if field not in _FIRST_FIELDS]),
)

NUMBERS = ("cost", "level", "strength", "life", "amount", "up_to", "delay", "uses", "mode")
LISTS = ("traits", "fits", "tags")
_HEADINGS = {column.replace("_", ""): column for column in COLUMNS} | {
    "name": "name_en",
    "flavour": "flavour_en",
    "setname": "set_name_en",
}


class Difference(NamedTuple):
    column: str
    before: str
    after: str


def column_named(heading: str) -> str | None:
    """Return the column that a heading means, whatever its case, spacing and punctuation."""
    return _HEADINGS.get(fold(heading[:100]).replace(" ", ""))


def similar_column(heading: str) -> str | None:
    """Return the column of which a heading is probably a misspelling."""
    return next(iter(difflib.get_close_matches(fold(heading[:40]).replace(" ", "_"), COLUMNS, 1, 0.7)), None)


def unknown_heading(heading: str) -> str:
    meant = similar_column(heading)
    return f"“{heading[:40]}” is no part of a card." + (f" Did you mean “{meant}”?" if meant else "")


def values_of(card: CatalogueCard) -> dict[str, str | int]:
    """Return the card's filled cells, by column."""
    values: dict[str, str | int] = {}
    for field, value in msgspec.to_builtins(card).items():
        if field == "abilities":
            for index, ability in enumerate(value):
                values |= {ability_column(index, name): cell for name, cell in ability.items()}
        elif isinstance(value, dict):
            values |= {f"{field}_{language}": text for language, text in value.items()}
        else:
            values[field] = " ".join(value) if field in LISTS else value
    return values


def cells_of(card: CatalogueCard | None) -> dict[str, str]:
    return {column: str(value) for column, value in values_of(card).items()} if card else {}


def differences(before: CatalogueCard | None, after: CatalogueCard) -> list[Difference]:
    old, new = cells_of(before), cells_of(after)
    pairs = (Difference(column, old.get(column, ""), new.get(column, "")) for column in COLUMNS)
    return [pair for pair in pairs if pair.before != pair.after]
