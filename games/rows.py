"""Reads and writes a move's rows with SQL that is worded once.

The ORM words each statement afresh, which was half of a move's time. Columns and conversions still come from
the models. No signal is sent, and no model's `save` is called.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence, Sized
from functools import cache
from typing import Any, TypeVar

from django.contrib.auth import get_user_model
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

from games.models import Game, Seat

M = TypeVar("M", bound=Model)


def read(model: type[M], pk: Any) -> M | None:
    database = connections[DEFAULT_DB_ALIAS]
    found = _execute(database, _select_one(model), [pk])
    return _instance(model, found[0], database) if found else None


def read_seats(game_id: str, *, lock: bool = False) -> list[Seat]:
    """In order, each with its user, and all with the same `game`. Empty if there is no such game."""
    database = connections[DEFAULT_DB_ALIAS]
    found = _execute(database, _select_seats(lock and database.features.has_select_for_update), [game_id])
    if not found:
        return []
    seat_start = len(_fields(Game))
    user_start = seat_start + len(_fields(Seat))
    game = _instance(Game, found[0][:seat_start], database)
    seats = [_instance(Seat, row[seat_start:user_start], database) for row in found]
    for seat, row in zip(seats, found, strict=True):
        seat.game = game
        if row[user_start] is not None:  # The user's id.
            seat.user = _instance(get_user_model(), row[user_start:], database)
    return seats


def update(changes: Mapping[Model, Collection[str]]) -> None:
    """Store these columns of rows of one model, in one statement."""
    if not (rows := [row for row, columns in changes.items() if columns]):
        return
    database, settings = connections[DEFAULT_DB_ALIAS], []
    values: list[Any] = []
    changed_in: dict[str, list[Model]] = defaultdict(list)
    for row in rows:
        for name in changes[row]:
            changed_in[name].append(row)
    for field in _fields(type(rows[0])):
        if changed := changed_in.get(field.attname):
            cases = " WHEN %s THEN %s" * len(changed)
            settings.append(f'"{field.column}" = CASE id{cases} ELSE "{field.column}" END')
            for row in changed:
                values += row.pk, _stored(row, field, database)
    statement = f'UPDATE "{rows[0]._meta.db_table}" SET {", ".join(settings)} WHERE id IN ({_gaps(rows)})'
    _execute(database, statement, [*values, *(row.pk for row in rows)])


def insert(row: Model) -> None:
    """The row does not learn its id."""
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row))[1:]
    statement = f'INSERT INTO "{row._meta.db_table}" ({_columns(fields)}) VALUES ({_gaps(fields)})'
    _execute(database, statement, [_stored(row, field, database) for field in fields])


def _stored(row: Model, field: "Field[Any, Any]", database: BaseDatabaseWrapper) -> Any:
    return field.get_db_prep_save(field.pre_save(row, row._state.adding), database)


def _columns(fields: Sequence["Field[Any, Any]"]) -> str:
    return ", ".join([f'"{field.column}"' for field in fields])


def _gaps(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


def _execute(database: BaseDatabaseWrapper, statement: str, values: Sequence[Any]) -> list[Sequence[Any]]:
    with database.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if statement.startswith("SELECT") else []


@cache
def _select_one(model: type[Model]) -> str:
    return f'SELECT {_columns(_fields(model))} FROM "{model._meta.db_table}" WHERE id = %s'


@cache
def _select_seats(lock: bool) -> str:
    models: dict[str, type[Model]] = {"game": Game, "seat": Seat, "player": get_user_model()}
    columns = (f'{alias}."{field.column}"' for alias, model in models.items() for field in _fields(model))
    game, seat, player = (f'"{model._meta.db_table}" {alias}' for alias, model in models.items())
    return (
        f"SELECT {', '.join(columns)} FROM {game} JOIN {seat} ON seat.game_id = game.id"
        f' LEFT JOIN {player} ON player.id = seat.user_id WHERE game.id = %s ORDER BY seat."index"'
        + " FOR UPDATE OF game, seat"
        * lock
    )


@cache
def _fields(model: type[Model]) -> Sequence["Field[Any, Any]"]:
    """The id comes first."""
    return model._meta.concrete_fields


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """What turns the database's value of a column into Python's, such as text into a date."""
    database = connections[DEFAULT_DB_ALIAS]
    return [
        (index, convert, column)
        for index, column in enumerate(field.cached_col for field in _fields(model))
        for convert in (*database.ops.get_db_converters(column), *column.get_db_converters(database))
    ]


def _instance(model: type[M], stored: Sequence[Any], database: BaseDatabaseWrapper) -> M:
    values = list(stored)
    for index, convert, column in _converters(model):
        values[index] = convert(values[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, [field.attname for field in _fields(model)], values)
