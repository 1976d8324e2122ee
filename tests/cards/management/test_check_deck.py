import os
import subprocess
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.cards.deck_helpers import small_catalogue
from tests.server import MANAGE

INPUTS = Path(__file__).parents[2] / "inputs"
CLEAN = (INPUTS / "same-deck" / "clean.txt").read_text()


def check(path, game="oracion"):
    call_command("check_deck", "--game", game, str(path))


def test_it_works_in_a_data_folder_that_was_never_served(tmp_path):
    env = os.environ | {"ORACION_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "oracion_site.settings"}
    env.pop("DATABASE_URL", None)
    command = [*MANAGE, "check_deck", "--game", "oracion", INPUTS / "same-deck" / "pasted.txt"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, CLEAN)
    assert "“My forest deck”" in done.stderr
    assert "Not legal in Open: The deck has 5 cards, and needs at least 15." in done.stderr


def test_it_reads_the_sites_own_cards_and_formats(db, tmp_path, capsys):
    small_catalogue()
    (tmp_path / "list").write_text("carp x15")
    check(tmp_path / "list")
    assert capsys.readouterr() == (
        "15 Carp\n",
        "Not legal in Standard: Carp: 15 copies, and the limit is 3.\n",
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("empty.txt", "empty"),
        ("huge-count.txt", "Line 1: the count .* is too large"),
        ("misspelt.txt", "Line 1: .* Did you mean “Red Squirrel”"),
        ("missing.txt", "No such file"),
        (".", "Cannot open"),
    ],
)
def test_a_list_that_cannot_be_read_is_an_error_with_its_cause(db, capsys, name, cause):
    with pytest.raises(CommandError, match=cause):
        check(INPUTS / "refused" / name)
    assert capsys.readouterr().out == ""


def test_a_guessed_code_page_is_named(db, capsys):
    check(INPUTS / "same-deck" / "czech-excel.csv")
    assert "Warning: The file was read as Windows-1250." in capsys.readouterr().err


def test_a_column_of_collectors_numbers_is_not_the_count(db, capsys):
    check(INPUTS / "faults" / "number-column.csv")
    assert capsys.readouterr().out == "1 Red Squirrel\n1 Grizzly Bear ex\n"


@pytest.mark.parametrize("name", ["sideboard.txt", "sb.txt"])
def test_a_sideboard_is_left_out_with_a_warning(db, capsys, name):
    check(INPUTS / "faults" / name)
    printed = capsys.readouterr()
    assert printed.out == f"{CLEAN}1 Séance\n"
    assert "1 Hush”, since it is outside the deck." in printed.err


def test_xml_gets_one_message(db):
    with pytest.raises(CommandError, match=r"as a deck list.\nThis is XML, [^\n]*$"):
        check(INPUTS / "faults" / "deck.xml")


def test_a_wrong_guess_of_the_code_page_is_an_error_that_names_it(db, tmp_path):
    (tmp_path / "list").write_bytes("3 Медведь".encode("cp1251"))
    with pytest.raises(CommandError, match=r"The file was read as .* save it as UTF-8"):
        check(tmp_path / "list")
