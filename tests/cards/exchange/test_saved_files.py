"""Card files as Excel and LibreOffice save them."""

from pathlib import Path

import pytest

from cards.exchange.files import read_rows
from cards.exchange.rows import CardFileError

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
