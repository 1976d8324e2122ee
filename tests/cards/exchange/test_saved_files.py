"""Card files as Excel and LibreOffice save them."""

import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace

from cards.exchange.cells import tidy_text
from cards.exchange.files import read_rows
from cards.exchange.rows import CardFileError, CardRecord
from cards.exchange.xlsx_files import write_xlsx
from cards.spec.card import Words
from tests.cards.exchange.helpers import planned
from tests.cards.exchange.test_files import CARDS, CLEAN, SETS, cards_in
from tests.cards.samples import FOX

FAULTS = Path(__file__).parents[2] / "inputs" / "faults"


def test_letters_lost_to_a_western_code_page_refuse_the_file():
    with pytest.raises(CardFileError, match=r"Row 2, column name_cs: .* into “\?”.* XLSX or as CSV UTF-8"):
        read_rows("cards.csv", (FAULTS / "western-excel.csv").read_bytes())


@pytest.mark.parametrize(
    ("column", "text", "encoding"),
    [("name_cs", "Meč", "cp1252"), ("flavour_cs", "Kočka spí.", "cp1252"), ("name_fr", "À table", "cp1250")],
)
def test_a_lost_letter_is_found_anywhere_in_a_word(column, text, encoding):
    with pytest.raises(CardFileError, match=f"column {column}: The file's encoding"):
        read_rows("cards.csv", f"id;{column}\nfox;{text}".encode(encoding, "replace"))


@pytest.mark.parametrize(("text", "encoding"), [("Kdo tam? Já. A ty?", "cp1250"), ("?Kdo", "utf-8-sig")])
def test_a_real_question_mark_is_kept(text, encoding):
    (row,) = read_rows("cards.csv", f"id;flavour_cs\nfox;{text}".encode(encoding))
    assert row.cells["flavour_cs"] == text


@pytest.mark.parametrize(("encoding", "named"), [("cp1250", "Windows-1250"), ("utf-8", "")])
@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "id;name_cs\nfox;{}"), ("a.json", '{{"id": "fox", "name_cs": "{}"}}')]
)
def test_rows_name_the_code_page_that_was_guessed(name, text, encoding, named):
    (row,) = read_rows(name, text.format("Šťastná žába a medvěd").encode(encoding))
    assert (row.cells["name_cs"], row.encoding) == ("Šťastná žába a medvěd", named)


def test_excels_line_break_becomes_a_space():
    (row,) = read_rows("cards.xlsx", (FAULTS / "line-break.xlsx").read_bytes())
    assert tidy_text(row.cells["flavour_en"]) == "Hold very still, please."


def test_a_text_that_looks_like_an_escape_is_exported_and_read_back():
    cards = [CardRecord(replace(FOX, flavour=Words("a_x000D_x005F_b")), "draft")]
    assert cards_in("xlsx", write_xlsx(SETS[:1], cards)) == cards


@pytest.mark.parametrize("name", ["libreoffice-empty-rows.xlsx", "strict.xlsx"])
def test_empty_rows_at_the_end_and_strict_open_xml_are_read(name):
    assert [status for _, status in cards_in("xlsx", (FAULTS / name).read_bytes())] == ["draft"] * 3


@pytest.mark.slow
def test_a_workbook_saved_by_libreoffice_has_the_same_cards(tmp_path):
    if not (program := shutil.which("soffice")):
        pytest.skip("soffice is not installed. It is LibreOffice's command, and the test needs its Calc.")
    path = tmp_path / "cards.xlsx"
    path.write_bytes(CLEAN["xlsx"])
    book = openpyxl.load_workbook(path)
    sheet = book["Cards"]
    sheet["A2"] = f'=LOWER("{FOX.id.upper()}")'  # Only a spreadsheet program calculates it.
    sheet.row_dimensions[1_048_576].height = 30
    sheet["B30000"].number_format = "@"
    book.save(path)

    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved"]
    subprocess.run([program, profile, *options, path], check=True, capture_output=True)

    assert cards_in("xlsx", (tmp_path / "saved" / "cards.xlsx").read_bytes()) == CARDS


@pytest.mark.django_db
def test_a_refused_file_names_the_code_page_that_was_guessed():
    with pytest.raises(CardFileError, match=r"(?s)Row 2, column kind: .*was read as Windows-1250"):
        planned("csv", "id;name_cs\nfox;Šťastná žába a medvěd".encode("cp1250"))
