import io
import json
import re
import zipfile
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalogue.review import problems
from cards.exchange.checking import check_rows
from cards.exchange.columns import COLUMNS
from cards.exchange.files import FILE_KINDS, read_limited, read_rows
from cards.exchange.rows import LARGEST_FILE, MOST_ROWS, CardFileError, CardRecord, SetRecord
from cards.exchange.workbooks import MOST_ELEMENTS
from cards.exchange.xlsx_files import LARGEST_UNPACKED, LAST_ROW
from cards.spec.card import Words
from tests.cards.exchange.helpers import csv_text, table_of, workbook
from tests.cards.samples import FOX, GUARD

SETS = [SetRecord(FOX.set, FOX.game, Words("Woods")), SetRecord(GUARD.set, GUARD.game, Words("Depths"))]
CARDS = [CardRecord(FOX, "published"), CardRecord(GUARD, "draft")]
CLEAN = {extension: kind.write(SETS, CARDS) for extension, kind in FILE_KINDS.items()}
HEADINGS, *BODY = TABLE = table_of(CLEAN["csv"])


def cards_in(extension, data):
    return check_rows(
        read_rows(f"cards.{extension}", data.encode() if isinstance(data, str) else data), {}, {}
    )[0]


def with_cells(change):
    return [HEADINGS, *([change(cell) for cell in row] for row in BODY)]


def decimals(mark):
    return with_cells(lambda cell: f"{cell}{mark}0" if re.fullmatch(r"-?\d+", cell) else cell)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


SHAPES = {
    "decimal commas": decimals(","),
    "decimal points": decimals("."),
    "hard spaces around": with_cells(lambda cell: f"\xa0{cell}\xa0"),
    "hard spaces within": with_cells(lambda cell: cell.replace("Test ", "Test\xa0")),
    "true minus": with_cells(lambda cell: "−2" if cell == "-2" else cell),
    "capitals": with_cells(
        lambda cell: cell.title() if cell in ("fire", "published", "own-player") else cell
    ),
    "reordered": [row[::-1] for row in TABLE],
    "re-cased": [[heading.replace("_", " ").upper() for heading in HEADINGS], *BODY],
    "blank rows and columns": [[], *(["", *row[:4], "", *row[4:], ""] for row in TABLE), [""] * 70, []],
    "title": [["Our cards"], [], *TABLE],
    "notes": [["Remarks", *HEADINGS], *(["=anything", *row] for row in BODY)],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_table_reads_the_same_in_any_shape(shape):
    assert cards_in("csv", csv_text(SHAPES[shape], delimiter=";")) == CARDS
    assert cards_in("xlsx", workbook([["Read me"]], SHAPES[shape])) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("hint", ["", "sep={}\r\n"])
def test_any_delimiter_and_unicode_encoding(encoding, delimiter, hint):
    text = hint.format(delimiter) + csv_text(TABLE, delimiter=delimiter)
    assert cards_in("csv", text.encode(encoding)) == CARDS


@pytest.mark.parametrize(("encoding", "language"), [("cp1250", "cs"), ("cp1252", "fr")])
def test_a_czech_or_french_code_page(encoding, language):
    name, flavour = FOX.name.in_language(language), FOX.flavour.in_language(language)
    rows = [
        ["id", "kind", "element", "dice", "name", "flavour"],
        ["fox", "creature", "fire", "1k6", name, flavour],
    ]
    ((card, _),) = cards_in("csv", csv_text(rows, delimiter=";").encode(encoding))
    assert (card.name.en, card.flavour.en, card.dice) == (name, flavour, "1d6")


def test_a_sheet_for_each_game():
    assert cards_in("xlsx", workbook([HEADINGS, BODY[0]], [HEADINGS, BODY[1]])) == CARDS


REFUSED = [
    ("csv", " ", "empty"),
    ("csv", "name,kind\nFox,creature", "no row of headings"),
    ("csv", "id,dise\n", "Row 1, column 2: .* Did you mean “dice”"),
    ("csv", "id,name,Name EN\n", "“name_en” is there twice"),
    ("csv", "id,name\nfox,Fox,stray", "Row 2, column 3: .* no heading"),
    ("csv", 'id,name\nfox,"Fox\nowl,Owl\n', "Row 2: A quotation mark"),
    ("csv", "id,kind,cost\nx,ally,1.000", "Row 2, column cost: Write a whole number"),
    ("csv", "id,name\n" + "x,y\n" * (MOST_ROWS + 1), "more than 5,000 rows"),
    ("csv", CLEAN["xlsx"], "not plain text"),
    ("json", "[" * 100_000, "nested more than 8"),
    ("json", '{\n"id": }', "Line 2, column 7: This is not JSON"),
    ("json", '{"id": "a", "id": "b"}', "“id” twice"),
    ("json", '{"format": 2, "cards": []}', "format 1 only"),
    ("json", '[{"id": "a", "costs": 1}]', "Card 1: .* Did you mean “cost”"),
    ("json", '[{"id": "a", "cost": true}]', "Card 1, column cost"),
    ("json", '[{"id": "a", "abilities": [{}, {}, {}, {}, {}]}]', "at most 4 abilities"),
    ("xlsx", zipped({"a": b"<c/>" * (MOST_ELEMENTS + 1)}), "too many cells"),
    ("xlsx", workbook(*[[]] * 21), "more than 20 sheets"),
    ("xlsx", CLEAN["csv"], "no XLSX workbook"),
    ("xlsx", zipped({"a": b" " * (LARGEST_UNPACKED + 1)}), "unpacks to more than"),
    ("xlsx", workbook([["id", "name"], ["x", date(2020, 5, 1)]]), "Row 2, column name_en: .* a date"),
    ("xlsx", workbook([["id", "name"], ["x", "#NAME?"]]), "Row 2, column name_en: .* an error"),
    ("xlsx", workbook([["id", "name"], ["x", "=A2"]]), "Row 2, column name_en: .* formula"),
    ("xlsx", workbook([["id", "name"], *[[]] * LAST_ROW, ["x"]]), "below row"),
]


@pytest.mark.parametrize(("extension", "data", "cause"), REFUSED, ids=[cause for *_, cause in REFUSED])
def test_a_bad_file_is_refused_with_its_cause(extension, data, cause):
    with pytest.raises(CardFileError, match=cause):
        cards_in(extension, data)


def test_a_large_file_is_refused_unread():
    file = io.BytesIO(b" " * (2 * LARGEST_FILE))
    with pytest.raises(CardFileError, match="larger than 5 MB"):
        read_limited(file)
    assert file.tell() == LARGEST_FILE + 1


def test_xml_entities_are_not_expanded():
    parts = parts_of(workbook(TABLE))
    name = "xl/worksheets/sheet1.xml"
    parts[name] = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]>' + parts[name]
    with pytest.raises(CardFileError, match="damaged"):
        cards_in("xlsx", zipped(parts))


def refused_or_sound(extension, data):
    with suppress(CardFileError):
        assert not any(problems(card) for card, _ in cards_in(extension, data))


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 20)) :]


@pytest.mark.parametrize("extension", FILE_KINDS)
@given(data=st.data())
def test_a_damaged_file_gives_no_traceback(extension, data):
    refused_or_sound(extension, data.draw(damaged(CLEAN[extension]) | st.binary()))


@pytest.mark.slow
@settings(max_examples=50)
@given(st.data())
def test_a_damaged_part_of_a_workbook_gives_no_traceback(data):
    parts = parts_of(CLEAN["xlsx"])
    name = data.draw(st.sampled_from(sorted(parts)))
    refused_or_sound("xlsx", zipped(parts | {name: data.draw(damaged(parts[name]))}))


@given(st.dictionaries(st.sampled_from(COLUMNS), st.text() | st.sampled_from(BODY[0] + BODY[1]), max_size=4))
def test_any_cells_give_no_traceback(cells):
    refused_or_sound(
        "csv", csv_text([HEADINGS, (dict(zip(HEADINGS, BODY[0], strict=True)) | cells).values()])
    )


KEYS = st.sampled_from(
    ["id", "kind", "name", "en", "abilities", "when", "traits", "set", "cards", "sets", "slug", "game"]
)
LEAVES = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["\ud800", "amber"])
)
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8)


@given(VALUES, KEYS)
def test_any_json_gives_no_traceback(value, key):
    card = json.loads(CLEAN["json"])["cards"][0] | {"set": None}
    for document in (value, {key: value}, card | {key: value}):
        refused_or_sound("json", json.dumps(document))
