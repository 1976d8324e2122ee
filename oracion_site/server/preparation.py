"""Brings the database up to this release. Of several processes that start together, one works at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from cards.catalogue.shipped import load_shipped
from cards.models import Card
from games.chat.moderation import load_moderators_group
from games.journeys.characters import load_shipped_cast
from games.models import Game, Seat
from games.play.handover import concede_games

_LOCK = int.from_bytes(b"oracion")  # PostgreSQL names a lock by a number.
_LONGEST_WAIT_SECONDS = 24 * 60 * 60


def prepare(*, only_if_behind: bool = False) -> None:
    with startup_lock():
        executor = MigrationExecutor(connection)
        if unknown := unknown_migrations(executor.loader, set(executor.loader.applied_migrations)):
            raise ImproperlyConfigured(
                f"the database is from a later release of Oracion (it has the migration {unknown[0]}). "
                "Upgrade, or restore a backup."
            )
        if behind := executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
            if connection.vendor == "sqlite":  # Its file does not shrink by itself after a migration.
                connection.cursor().execute("VACUUM")
        if behind or not only_if_behind or not Card.objects.exists():
            load_shipped()
            load_shipped_cast()
            load_moderators_group()
            _concede_games_of_the_banned()


def _concede_games_of_the_banned() -> None:
    """End the games of banned users, which release 1.0.0 left running."""
    seats = Seat.objects.filter(game__status__in=Game.UNFINISHED, user__is_active=False)
    for user_id in set(seats.values_list("user", flat=True)):
        concede_games(user_id)


def unknown_migrations(loader: MigrationLoader, applied: set[tuple[str, str]]) -> list[str]:
    replaced = {key for squashed in loader.replacements.values() for key in squashed.replaces}
    unknown = applied - loader.disk_migrations.keys() - replaced
    return sorted(f"{app}.{name}" for app, name in unknown if app in loader.migrated_apps)


@contextmanager
def startup_lock() -> Iterator[None]:
    """Keep other processes from preparing the database. The lock ends with its process, even if killed."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])
    else:
        # SQLite's locks work on every system, so an empty database serves as a lock file.
        lock_file = settings.DATA_DIR / "start.lock"
        with closing(sqlite3.connect(lock_file, timeout=_LONGEST_WAIT_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
