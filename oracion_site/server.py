"""Daphne, set up for this site."""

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

from oracion_site.asgi import application, start_loops
from oracion_site.bodies import BoundedRequest
from oracion_site.wire import Wire

_LAST_SECONDS = 5  # For transactions that are under way.


class _SiteServer(Server):  # type: ignore[misc]
    def __init__(self, endpoint: str, on_listening: Callable[[], None]) -> None:
        super().__init__(application, endpoints=[f"{endpoint}:backlog=2048"])
        self._on_listening = on_listening

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ws_factory.protocol = Wire
        self._build_protocol = self.http_factory.buildProtocol
        self.http_factory.buildProtocol = self._bounded_protocol
        twisted_loop.call_soon(start_loops)  # It is not yet the current loop.
        twisted_loop.call_soon(self._on_listening)  # By then a signal stops the server in good order.

    def _bounded_protocol(self, address: Any) -> Any:
        protocol = self._build_protocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol


def run_server(host: str, port: int, on_listening: Callable[[], None]) -> None:
    """Returns on SIGTERM or Ctrl-C."""
    reverse("health")  # Imports every view.
    gc.collect()
    gc.freeze()  # Or each full collection would walk all that is loaded by now, while moves wait.
    gc.set_threshold(2000, 10, 100)  # A full one takes 0.3 s among 1,400 sockets, so they must be rare.
    sys.setswitchinterval(0.02)  # Under load, breaking into a short piece of work costs more than waiting.
    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = _SiteServer(endpoint, on_listening)
    server.run()
    if not server.listening_addresses:
        raise ImproperlyConfigured(f"cannot listen on {host}:{port}. Choose another --port or --host.")
    _exit_soon()


def _exit_soon() -> None:
    """Python waits for every thread, and a request's may wait for ever for the loop that has stopped."""
    timer = threading.Timer(_LAST_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()
