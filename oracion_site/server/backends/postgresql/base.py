"""Django's PostgreSQL backend, whose pool fails at once in an outage and serves no dead connection after."""

import selectors
import threading
from typing import Any

import psycopg
from django.db.backends.postgresql import base

_maybe_down = threading.Event()
_maybe_down.set()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            # Left to itself, the pool retries at intervals that double, and so notices a recovery late.
            pool.update(reconnect_timeout=0, reconnect_failed=_mark_maybe_down)
        super().__init__(settings_dict, *args, **kwargs)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        while self.pool:
            if _maybe_down.is_set():
                # The pool would keep us waiting until its timeout, and then not say what is wrong.
                psycopg.connect(**conn_params).close()
                _maybe_down.clear()
            connection = super().get_new_connection(conn_params)
            if not _is_closed_by_server(connection):
                return connection
            _maybe_down.set()
            connection.close()
            self.pool.putconn(connection)
        return super().get_new_connection(conn_params)


def _mark_maybe_down(pool: object) -> None:
    _maybe_down.set()


def _is_closed_by_server(connection: psycopg.Connection) -> bool:
    """Test without a round trip: an idle connection is readable only if the server has closed it."""
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(0))
