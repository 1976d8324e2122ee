import io
import re
import subprocess

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from cards import catalogue
from cards.exchange.cells import CardReading, tidy_text
from cards.exchange.files import FILE_KINDS
from cards.exchange.rows import CardRecord, SetRecord
from cards.models import Card, CardSet, CardVersion
from cards.spec.card import Words
from cards.spec.games import VOCABULARIES
from tests.cards import strategies
from tests.cards.exchange.helpers import exported, imported, table_of
from tests.cards.samples import FOX, GUARD, drafted, published
from tests.server import MANAGE, Server

each_kind = pytest.mark.parametrize("extension", FILE_KINDS)
FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)", "a;=1+1", 'a;"=1', "'=kept", "#N/A"]


@pytest.fixture
def mixed(db):
    """A card in each state, and a set with no cards."""
    published(FOX)
    drafted(FOX, dice="1d6")
    published(GUARD)
    drafted(GUARD, id="only-a-draft")
    published(GUARD, id="retired")
    drafted(GUARD, id="retired", life=9)
    catalogue.set_status(["retired"], Card.Status.RETIRED)
    CardSet.objects.create(slug="to-come", game="amber", name_en="=To come")


def state():
    cards = {c.slug: (c.status, c.published and c.published.spec, c.latest.spec) for c in Card.objects.all()}
    return cards, {each.slug: (each.game, each.names) for each in CardSet.objects.all()}


@pytest.mark.slow
@each_kind
def test_export_then_import_changes_nothing(mixed, shipped, extension):
    before = list(Card.objects.values()), CardVersion.objects.count()
    assert imported(extension, exported(extension)).is_empty
    assert (list(Card.objects.values()), CardVersion.objects.count()) == before


@each_kind
def test_an_empty_site_gets_the_same_catalogue(mixed, extension):
    data, before = exported(extension), state()
    for model in (CardVersion, Card, CardSet):
        model.objects.all().delete()
    imported(extension, data)
    assert state() == before


@pytest.mark.slow
@each_kind
@settings(max_examples=40)
@given(data=st.data(), game=st.sampled_from(list(VOCABULARIES)))
def test_any_card_reads_back_as_it_was_written(extension, data, game):
    text = st.text("=+-@'\";,#|\\ \xa0aé0😀", max_size=8).map(tidy_text)
    words = st.builds(Words, text, text, text)
    rules = asdict(data.draw(strategies.cards(VOCABULARIES[game])))
    card = replace(FOX, game=game, name=data.draw(words), flavour=data.draw(words), **rules)
    kind = FILE_KINDS[extension]
    rows = kind.read(kind.write([SetRecord(card.set, game, Words("Set"))], [CardRecord(card, "draft")]))
    assert CardReading(rows[-1], {}).card == card


@pytest.mark.parametrize("text", FORMULAS)
def test_exported_text_is_never_a_formula(db, text):
    published(GUARD, name=Words(text))
    # A Czech or French spreadsheet splits at semicolons, whatever the file meant.
    pieces = [piece for cell in table_of(exported("csv"))[1] for piece in cell.split(";")]
    assert not any(re.match(r'["\s]*[=+@-]', piece) for piece in pieces)
    row = openpyxl.load_workbook(io.BytesIO(exported("xlsx"))).active[2]
    assert {cell.data_type for cell in row} == {"s", "n"}
    assert all(imported(extension, exported(extension)).is_empty for extension in FILE_KINDS)


def test_the_commands_preview_and_then_import(mixed, tmp_path, capsys):
    file = tmp_path / "cards.CSV"
    call_command("export_cards", file)
    file.write_bytes(file.read_bytes().replace(b"Test Guard", b"Old Guard"))
    before = state()
    call_command("import_cards", file, "--dry-run")
    assert "name_en: “Test Guard” → “Old Guard”" in capsys.readouterr().out
    assert state() == before
    call_command("import_cards", file)
    assert Card.objects.get(slug=GUARD.id).published.spec.name.en == "Old Guard"


@pytest.mark.parametrize("command", ["import_cards", "export_cards"])
def test_the_commands_name_a_bad_path(db, tmp_path, command):
    (tmp_path / "cards.ods").write_text("kept")
    with pytest.raises(CommandError, match=r"ends in \.json"):
        call_command(command, tmp_path / "cards.ods")
    with pytest.raises(CommandError, match="No such file"):
        call_command(command, tmp_path / "nowhere" / "cards.csv")
    assert (tmp_path / "cards.ods").read_text() == "kept"


@pytest.mark.slow
def test_export_works_in_a_data_folder_that_was_never_served(tmp_path):
    subprocess.run([*MANAGE, "export_cards", tmp_path / "cards.csv"], env=Server(tmp_path).env, check=True)
    assert b"published" in (tmp_path / "cards.csv").read_bytes()
