"""The SQL that every move runs. The ORM takes three times as long over it (docs/figures.md)."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection, connections, models

from games.models.game import STORAGE_FORMAT, Game, Seat, StorageFormatError


def seats_at(game_id: str, *, lock: bool = False) -> list[Seat]:
    """Read a game's seats with their users and the game itself, in one query and so at one moment."""
    with connection.cursor() as cursor:
        cursor.execute(_select_seats(lock and connection.features.has_select_for_update), [game_id])
        rows = [iter(row) for row in cursor.fetchall()]
    seats: list[Seat] = []
    for row in rows:
        seat, user = _instance(Seat, row), _instance(get_user_model(), row)
        if user.pk:  # After a wait for the lock, PostgreSQL lacks a user who sat down meanwhile.
            seat.user = user
        seat.game = seats[0].game if seats else _instance(Game, row)
        seats.append(seat)
    if seats and seats[0].game.format != STORAGE_FORMAT:
        raise StorageFormatError(f"Game {game_id} is stored in format {seats[0].game.format}.")
    return seats


def update(row: models.Model, changes: dict[str, object]) -> None:
    database, fields = connections["default"], {field.column: field for field in row._meta.concrete_fields}
    values = [fields[column].get_db_prep_save(value, database) for column, value in changes.items()]
    columns = ", ".join(f'"{column}" = %s' for column in changes)
    with database.cursor() as cursor:
        cursor.execute(f'UPDATE "{row._meta.db_table}" SET {columns} WHERE id = %s', [*values, row.pk])


@cache
def _select_seats(lock: bool) -> str:
    tables: dict[str, type[models.Model]] = {"seat": Seat, "player": get_user_model(), "game": Game}
    columns = (f'{name}."{field.column}"' for name in tables for field in tables[name]._meta.concrete_fields)
    return f"""
        SELECT {", ".join(columns)} FROM games_game game JOIN games_seat seat ON seat.game_id = game.id
        LEFT JOIN {get_user_model()._meta.db_table} player ON player.id = seat.user_id
        WHERE game.id = %s ORDER BY seat."index" {"FOR UPDATE OF game, seat" if lock else ""}
    """


def _instance(model: type[models.Model], row: Iterator[Any]) -> Any:
    """Make an instance from the next columns of a row."""
    database, fields = connections["default"], model._meta.concrete_fields
    values = [next(row) for _ in fields]
    for index, convert, column in _converters(model):
        values[index] = convert(values[index], column, database)
    return model.from_db("default", [field.attname for field in fields], values)


@cache
def _converters(model: type[models.Model]) -> list[tuple[int, Any, Any]]:
    """Django's own functions that turn a stored value into Python's, such as text into a list."""
    database, columns = connections["default"], [field.cached_col for field in model._meta.concrete_fields]
    return [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
