"""Reads a card from its cells, as people type them and spreadsheets dress them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from cards.exchange.columns import LISTS, NUMBERS, ability_column, text_columns
from cards.exchange.rows import Fault, Row
from cards.faces.pictures import tidy_picture
from cards.spec.card import ABILITY_FIELDS, Ability, CatalogueCard, Words
from cards.spec.dice import DiceError, format_attack, parse_attack
from cards.spec.validation import KIND_FIELDS, MOST_ABILITIES, Problem

# Three zeros after the mark could also mean thousands, so they are not taken for decimals.
_WHOLE_NUMBER = re.compile(r"'?([+-]?[0-9]{1,9})(?:[.,](?!000$)0*)?(?:[eE]\+?0+)?")
_DASHES = str.maketrans(dict.fromkeys("−–‑‐", "-"))
_LINE_BREAK = re.compile(r"[\t\n\r]+")
# Czech binds a one-letter word to the next, and French its punctuation. Other such spaces are strays.
_STRAY_HARD_SPACE = re.compile(r"(?<=\w\w|\w[,.!?]|['’]\w)\xa0(?=\w)")
_LONGEST_DICE = 100


def word(text: str) -> str:
    """Return the text as a word of the vocabulary or an id is spelt."""
    return "-".join(_plain(text).lower().split())


def tidy_text(text: str) -> str:
    return _STRAY_HARD_SPACE.sub(" ", _LINE_BREAK.sub(" ", unicodedata.normalize("NFC", text))).strip()


class CardReading:
    """The card that a row describes, and its faults by column.

    A column that the row lacks keeps its `present` cell. A cell that equals it is not tidied, so that a
    card which nobody touched gets no new version.
    """

    def __init__(self, row: Row, present: Mapping[str, str]) -> None:
        self._row, self._present = row, present
        self._slots: list[int] = []  # Each ability's place in the row, where empty ones may lie between.
        self.faults: list[Fault] = []
        fields = {field: self._value(field, field) for field in (*KIND_FIELDS, "tags")}
        self.card = CatalogueCard(
            id=word(self._text("id")),
            game=word(self._text("game")),
            set=word(self._text("set")),
            kind=word(self._text("kind")),
            rarity=word(self._text("rarity")) or "common",
            name=Words(*map(self._text, text_columns("name"))),
            flavour=Words(*map(self._text, text_columns("flavour"))),
            picture=tidy_picture(self._text("picture")),
            upload=self._text("upload"),
            abilities=tuple(self._abilities()),
            **fields,
        )

    def add(self, problems: Iterable[Problem]) -> None:
        """Record what validation found, except in a cell that already has a fault."""
        unread = {fault.column for fault in self.faults}
        for field, message, index in problems:
            column = field if index is None else ability_column(self._slots[index], field)
            if column not in unread:
                column = ability_column(0, "when") if column == "abilities" else column
                self.faults.append(Fault(message, self._row.place, column))

    def _text(self, column: str) -> str:
        present = self._present.get(column, "")
        cell = self._row.cells.get(column, present)
        return present if cell == present else tidy_text(cell)

    def _value(self, field: str, column: str) -> Any:
        text, present = self._text(column), self._present.get(column, "")
        if field in LISTS:
            words = _words(text)
            return tuple(present.split() if sorted(words) == sorted(present.split()) else words)
        if not text:
            return None
        if field == "dice":
            return text if text == present else _dice(text)
        if field == "token":
            return " ".join(_words(text))
        return self._number(column, text) if field in NUMBERS else word(text)

    def _number(self, column: str, text: str) -> int | None:
        if match := _WHOLE_NUMBER.fullmatch(_plain(text)):
            return int(match[1])
        self.faults.append(Fault(f"Write a whole number here, not “{text[:40]}”.", self._row.place, column))
        return None

    def _abilities(self) -> Iterator[Ability]:
        for index in range(MOST_ABILITIES):
            cells = {field: self._value(field, ability_column(index, field)) for field in ABILITY_FIELDS}
            if any(value is not None for value in cells.values()):
                self._slots.append(index)
                when, do, target = (cells.pop(field) or "" for field in ("when", "do", "target"))
                yield Ability(when, do, target, condition=cells.pop("if"), **cells)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES)


def _words(text: str) -> list[str]:
    return [word(each) for each in re.findall(r"[^\s,;|]+", text)]


def _dice(text: str) -> str:
    with suppress(DiceError):  # Validation reports it.
        return format_attack(parse_attack(text)) if len(text) <= _LONGEST_DICE else text
    return text
