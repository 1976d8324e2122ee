"""Django's PostgreSQL backend, whose pool fails at once in an outage and serves no dead connection after."""

import selectors
import threading
from typing import Any

import psycopg
from django.db.backends.postgresql import base

_in_doubt = threading.Event()
_in_doubt.set()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            # Left to itself, the pool retries at intervals that double, and so notices a recovery late.
            pool.update(reconnect_timeout=0, reconnect_failed=_doubt)
        super().__init__(settings_dict, *args, **kwargs)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        while self.pool:
            if _in_doubt.is_set():
                # The pool would keep us waiting until its timeout, and then not say what is wrong.
                psycopg.connect(**conn_params).close()
                _in_doubt.clear()
            connection = super().get_new_connection(conn_params)
            if not _was_hung_up_on(connection):
                return connection
            _in_doubt.set()
            connection.close()
            self.pool.putconn(connection)
        return super().get_new_connection(conn_params)


def _doubt(pool: object) -> None:
    _in_doubt.set()


def _was_hung_up_on(connection: psycopg.Connection) -> bool:
    """An idle connection has nothing to read but a goodbye. Unlike a test query, this costs no round trip."""
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(0))
