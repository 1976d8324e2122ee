"""Daphne, set up for this site."""

import asyncio
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server

from games.live.background import start_background_work
from oracion_site.asgi import application
from oracion_site.wire import Wire


def run_server(host: str, port: int, on_listening: Callable[[], None]) -> None:
    class SiteServer(Server):  # type: ignore[misc]
        def listen_success(self, port: Any) -> None:
            super().listen_success(port)
            self.ws_factory.protocol = Wire
            asyncio.get_event_loop().call_soon(start_background_work)
            on_listening()

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    SiteServer(application, endpoints=[f"{endpoint}:backlog=2048"]).run()
