"""Copies tables to and from lines of JSON.

Django's own `dumpdata` will not do: it cuts times to milliseconds, reads each table at a different moment,
and knows only the present release's models.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import msgspec
from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, JSONField, Model

Migration = tuple[str, str]  # Its app and its name.

_BATCH = 500


def with_squashed(migrations: Iterable[Migration]) -> set[Migration]:
    """Return these migrations, and those into which a later release has squashed them."""
    done, squashed = set(migrations), MigrationLoader(None).replacements
    return done | {key for key, migration in squashed.items() if done.issuperset(migration.replaces)}


def tables_after(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """Return the models as those migrations leave them, by the names of their tables."""
    loader = MigrationLoader(connection)
    state = loader.project_state(sorted(with_squashed(migrations) & loader.graph.nodes.keys()))
    return {model._meta.db_table: model for model in state.apps.get_models(include_auto_created=True)}


def columns_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.local_concrete_fields}


@contextmanager
def consistent_read() -> Iterator[None]:
    """Let every read see one state while no writer waits. On SQLite, `atomic` would take the write lock."""
    isolation = "ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else "DEFERRED"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {isolation}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def read_lines(model: type[Model]) -> Iterator[bytes]:
    """Yield a line with the columns' names, and then a line for each row."""
    names = list(columns_of(model))
    yield msgspec.json.encode(names) + b"\n"
    for row in model._base_manager.order_by("pk").values_list(*names).iterator(_BATCH):
        yield msgspec.json.encode(row) + b"\n"


def empty_tables(names: Iterable[str]) -> None:
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(names)))


def write_lines(model: type[Model], lines: Iterator[bytes]) -> None:
    """Insert the rows in plain SQL, since saving a model would stamp it with the present time."""
    columns, quote = columns_of(model), connection.ops.quote_name
    fields = [columns[name] for name in msgspec.json.decode(next(lines, b""))]
    names, places = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        while batch := list(islice(lines, _BATCH)):
            rows = [list(map(_stored, fields, msgspec.json.decode(line))) for line in batch]
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({places})", rows)
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if isinstance(field, JSONField) and not field.null:  # Here None is JSON's null, and not SQL's.
        return field.get_db_prep_value(value, connection)
    return field.get_db_prep_save(field.to_python(value), connection)
