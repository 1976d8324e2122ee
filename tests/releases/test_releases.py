import gzip
import json
import shutil
from importlib.metadata import version
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from cards.models import Card
from tests.releases.visit import assert_whole
from tests.server import Server

pytestmark = pytest.mark.slow

KEPT = sorted(path.parent for path in Path(__file__).parent.glob("*/contents.json"))
each_release = pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.name)


def contents_of(kept):
    return json.loads((kept / "contents.json").read_text())


def test_this_release_is_kept():
    assert version("oracion") in [kept.name for kept in KEPT], "Run: python -m tests.releases"


@each_release
def test_its_data_folder_opens_whole(kept, tmp_path):
    (tmp_path / "oracion.sqlite3").write_bytes(gzip.decompress((kept / "oracion.sqlite3.gz").read_bytes()))
    shutil.copytree(kept / "uploads", tmp_path / "uploads")
    with Server(tmp_path) as server:
        assert_whole(server, contents_of(kept))


@each_release
def test_its_backup_restores_whole(kept, tmp_path):
    server = Server(tmp_path)
    server.command("restore", kept / "backup.zip")
    with server:
        assert_whole(server, contents_of(kept))


@each_release
@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_its_card_files_import(kept, ending, db, settings):
    settings.MEDIA_ROOT = kept / "uploads"
    call_command("import_cards", kept / f"cards.{ending}", stdout=StringIO())
    exported = json.loads((kept / "cards.json").read_bytes())["cards"]
    assert set(Card.objects.values_list("slug", flat=True)) == {card["id"] for card in exported}
    card = contents_of(kept)["card"]
    assert Card.objects.get(slug=card["id"]).published.spec.name.en == card["name"]
