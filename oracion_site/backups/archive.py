"""The file: a zip of manifest.json, secret_key, tables/<table>.jsonl and uploads/."""

import os
import tempfile
import zlib
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from cards.models import Card
from oracion_site.accounts.models import User
from oracion_site.backups import tables
from oracion_site.server.data_folder import replace_secret_key
from oracion_site.server.logs import one_line
from oracion_site.server.preparation import prepare, startup_lock, unknown_migrations

_FORMAT = 1
_NOT_EMPTY = "This site already has data. Restore into a new data folder, or an empty PostgreSQL database."
_DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, ValidationError, msgspec.DecodeError)


class Manifest(msgspec.Struct):
    format: int
    release: str
    made_at: datetime
    migrations: list[tables.Migration]


def back_up(path: Path) -> None:
    """Write a backup. The file appears whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                _write_database(archive)
                # Uploads come second so that none is missed: each is stored before its card, and stays.
                _write_uploads(archive)
                archive.writestr("secret_key", settings.SECRET_KEY)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def restore(path: Path) -> Manifest:
    """Build the tables as they were, fill all of them or none, and then upgrade them."""
    try:
        with ZipFile(path) as archive, startup_lock():
            manifest = msgspec.json.decode(archive.read("manifest.json"), type=Manifest)
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
            _make_tables(manifest)
            with transaction.atomic():
                _fill_tables(archive, manifest)
                uploads = [name for name in archive.namelist() if name.startswith("uploads/")]
                archive.extractall(settings.DATA_DIR, uploads)
                replace_secret_key(settings.DATA_DIR, archive.read("secret_key").decode())
    except _DAMAGE as error:
        raise CommandError(
            f"{path} is not a backup of Oracion, or is damaged ({one_line(error)})."
        ) from error
    except (DataError, IntegrityError) as error:
        raise CommandError(f"The database refuses a row of {path}: {one_line(error)}") from error
    prepare()
    return manifest


def _write_database(archive: ZipFile) -> None:
    with tables.consistent_read():
        loader = MigrationLoader(connection)
        if not (migrations := sorted(loader.applied_migrations)):
            raise CommandError(f"There is no site to back up in {settings.DATA_DIR} or DATABASE_URL.")
        if unknown_migrations(loader, set(migrations)):
            raise CommandError("The database is from a later release of Oracion. Back it up with that one.")
        manifest = Manifest(_FORMAT, version("oracion"), timezone.now(), migrations)
        archive.writestr("manifest.json", msgspec.json.encode(manifest))
        for name, model in tables.tables_after(migrations).items():
            with archive.open(f"tables/{name}.jsonl", "w", force_zip64=True) as file:
                file.writelines(tables.read_lines(model))


def _write_uploads(archive: ZipFile) -> None:
    for path in sorted(Path(settings.MEDIA_ROOT).rglob("*.*")):  # A picture still being written has no dot.
        archive.write(path, Path("uploads") / path.relative_to(settings.MEDIA_ROOT))


def _make_tables(manifest: Manifest) -> None:
    executor, wanted = MigrationExecutor(connection), tables.with_squashed(manifest.migrations)
    if manifest.format > _FORMAT or unknown_migrations(executor.loader, wanted):
        raise CommandError(f"This backup is from a later release, {manifest.release}. Upgrade first.")
    present = connection.introspection.table_names()
    in_use = any(model._meta.db_table in present and model.objects.exists() for model in (User, Card))
    if in_use or executor.loader.applied_migrations.keys() - wanted:
        raise CommandError(_NOT_EMPTY)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], [step for step in plan if (step[0].app_label, step[0].name) in wanted])


def _fill_tables(archive: ZipFile, manifest: Manifest) -> None:
    models = tables.tables_after(manifest.migrations)
    tables.empty_tables(models)  # Migrations have put rows there.
    for name, model in models.items():
        with archive.open(f"tables/{name}.jsonl") as file:
            tables.write_lines(model, iter(file))
    connection.check_constraints()
