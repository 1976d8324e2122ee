"""Keep this release's sample site: `python -m tests.releases`. Run it once, just before the release."""

import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.releases.visit import make_sample
from tests.server import Server

kept = Path(__file__).parent / version("oracion")
kept.mkdir()  # It fails if this version is kept already, since a released sample must not change.
with tempfile.TemporaryDirectory() as folder:
    server = Server(folder, ORACION_SECRET_KEY="not a secret: for the tests")
    (kept / "contents.json").write_text(json.dumps(make_sample(server), indent=2) + "\n")
    server.command("backup", kept / "backup.zip")
    for ending in ("json", "csv", "xlsx"):
        server.command("export_cards", kept / f"cards.{ending}")
    shutil.copytree(server.data_dir / "uploads", kept / "uploads")
    whole = server.data_dir / "whole.sqlite3"
    with closing(sqlite3.connect(server.data_dir / "oracion.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(whole)])
    (kept / "oracion.sqlite3.gz").write_bytes(gzip.compress(whole.read_bytes()))
print(f"Wrote {kept}")
