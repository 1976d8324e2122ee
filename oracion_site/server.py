"""Daphne, set up for this site."""

import socket
from collections.abc import Callable

from daphne.server import Server

from oracion_site.asgi import application


def run_server(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    domain = "INET6" if listener.family == socket.AF_INET6 else "INET"
    Server(
        application, endpoints=[f"fd:fileno={listener.detach()}:domain={domain}"], ready_callable=on_ready
    ).run()
