import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from cards.exchange.columns import COLUMNS, LISTS, SET_COLUMNS, ability_column, column_named, unknown_heading
from cards.exchange.rows import CardRecord, Row, SetRecord, check_length, check_row_count, file_error
from cards.spec.json_depth import is_deeper
from cards.spec.text_files import read_text
from cards.spec.validation import MOST_ABILITIES

FORMAT = 1
DEEPEST = 8

# A JSON card is whole: unlike a table's missing column, a missing field is an empty one.
_EMPTY_CARD = {column: "" for column in COLUMNS if column not in SET_COLUMNS}
_SET_FIELDS = {"slug": "set", "game": "game", "name": "set_name"}


def read_json(data: bytes) -> list[Row]:
    file = read_text(data)
    return [row._replace(encoding=file.code_page) for row in _rows(_parse(file.text))]


def write_json(sets: Sequence[SetRecord], cards: Sequence[CardRecord]) -> bytes:
    document = {
        "format": FORMAT,
        "sets": [record._asdict() for record in sets],
        "cards": [msgspec.to_builtins(card) | {"status": status} for card, status in cards],
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def _rows(document: Any) -> list[Row]:
    if isinstance(document, list):
        document = {"cards": document}
    elif not isinstance(document, dict):
        raise file_error("The file must hold a catalogue, a list of cards, or one card.")
    elif not document.keys() & {"cards", "sets"}:
        document = {"cards": [document]}
    if unknown := document.keys() - {"format", "cards", "sets"}:
        raise file_error(
            f"“{min(unknown)[:40]}” is no part of a catalogue, which has format, sets and cards."
        )
    if document.get("format", str(FORMAT)) not in (f"{FORMAT}", f"{FORMAT}.0"):
        raise file_error(f"This site reads format {FORMAT} only.")
    sets, cards = _objects(document, "sets", "Set"), _objects(document, "cards", "Card")
    check_row_count(len(sets) + len(cards))
    set_rows = [
        _row(place, {_SET_FIELDS.get(key, f"set {key}"): value for key, value in item.items()})
        for place, item in sets
    ]
    return set_rows + [Row(place, {**_EMPTY_CARD, **_row(place, item).cells}) for place, item in cards]


def _parse(text: str) -> Any:
    if is_deeper(text, DEEPEST):
        raise file_error(f"The file is nested more than {DEEPEST} deep.")
    try:
        # Numbers stay as they were written, and are then read like those of a table.
        return json.loads(text, object_pairs_hook=_object, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise file_error(
            f"This is not JSON: {error.msg}.", f"Line {error.lineno}", str(error.colno)
        ) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise file_error(f"An object has “{key[:40]}” twice.")
    return found


def _objects(document: dict[str, Any], key: str, noun: str) -> list[tuple[str, dict[str, Any]]]:
    items = document.get(key, [])
    if not isinstance(items, list):
        raise file_error(f"“{key}” must be a list.")
    check_row_count(len(items))
    placed = [(f"{noun} {number}", item) for number, item in enumerate(items, 1)]
    for place, item in placed:
        if not isinstance(item, dict):
            raise file_error("This must be an object, in braces.", place)
    return placed


def _row(place: str, item: dict[str, Any]) -> Row:
    cells = {}
    for heading, value in _flattened(place, item):
        if not (column := column_named(heading)):
            raise file_error(unknown_heading(heading), place)
        if column in cells:
            raise file_error("This is given twice.", place, column)
        words = value if isinstance(value, list) and column in LISTS else [value]
        if not all(isinstance(word, str) for word in words):
            raise file_error("This must be a text or a number.", place, column)
        cells[column] = " ".join(words)
        check_length(cells[column], place, column)
    return Row(place, cells)


def _flattened(place: str, item: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in item.items():
        if value is None:
            continue
        if key == "abilities":
            if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
                raise file_error("This must be a list of objects.", place, key)
            if len(value) > MOST_ABILITIES:
                raise file_error(f"A card has at most {MOST_ABILITIES} abilities.", place, key)
            parts = [
                (ability_column(n, name), cell) for n, each in enumerate(value) for name, cell in each.items()
            ]
        elif isinstance(value, dict):
            parts = [(f"{key}_{language}", text) for language, text in value.items()]
        else:
            parts = [(key, value)]
        yield from (part for part in parts if part[1] is not None)
