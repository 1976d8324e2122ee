"""Tells a database that is away, which will pass, from a query that is wrong, which will not."""

import sqlite3

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext

_SQLITE_CODES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)
_POSTGRESQL_CLASSES = ("08", "53", "57")  # No connection, no resources, shutting down.


def is_outage(error: BaseException | None) -> bool:
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in _SQLITE_CODES
    state = getattr(error.__cause__, "sqlstate", None)
    return state is None or state.startswith(_POSTGRESQL_CLASSES)


def outage_message() -> str:
    return gettext("The site cannot reach its database just now. Games are saved, and clocks will wait.")
