"""Daphne, with this site's limits on requests and sockets."""

import gc
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from oracion_site.asgi import application
from oracion_site.server.protocols import LARGEST_INCOMING, LimitedHTTPFactory, LimitedWebSocketProtocol
from oracion_site.server.workers import start_workers

_LAST_SECONDS = 5  # Transactions that are under way get this long to commit.


class _SiteServer(Server):  # type: ignore[misc]
    def __init__(self, endpoint: str, on_listening: Callable[[], None]) -> None:
        # Autobahn does not hold our own messages to this size, since they are sent as prepared ones.
        super().__init__(
            application, [f"{endpoint}:backlog=2048"], websocket_max_message_size=LARGEST_INCOMING
        )
        self._on_listening = on_listening

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        port.factory = LimitedHTTPFactory(self)
        self.ws_factory.protocol = LimitedWebSocketProtocol
        # Both wait for the loop, since Daphne handles signals only once it runs.
        twisted_loop.call_soon(start_workers)
        twisted_loop.call_soon(self._on_listening)


def run_server(host: str, port: int, on_listening: Callable[[], None]) -> None:
    """Serve the site until SIGTERM or Ctrl-C."""
    reverse("health")  # This imports every view, so that the first visitor does not wait for it.
    gc.freeze()  # Otherwise each full collection walks all that is loaded by now, while moves wait.
    gc.set_threshold(2000, 10, 100)  # A full collection takes 0.3 s among 1,400 sockets, so it must be rare.
    sys.setswitchinterval(0.02)  # Under load, breaking into a short piece of work costs more than waiting.
    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = _SiteServer(endpoint, on_listening)
    server.run()
    if not server.listening_addresses:
        raise ImproperlyConfigured(f"cannot listen on {host}:{port}. Choose another --port or --host.")
    # Python waits for every thread, and a request's thread may wait for ever on the loop that has stopped.
    timer = threading.Timer(_LAST_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()
