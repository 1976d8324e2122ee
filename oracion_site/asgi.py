import os
from functools import cache
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
django.setup(set_prefix=False)

# These need the apps that the line above has loaded.
from games.live.background import start_background_work  # noqa: E402
from oracion_site.accounts.clearing import start_clearing  # noqa: E402
from oracion_site.pages import Pages  # noqa: E402
from oracion_site.sockets import sockets  # noqa: E402

_pages = Pages()


@cache
def start_loops() -> None:
    """Once in each process, on its event loop."""
    start_background_work()
    start_clearing()


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_loops()  # For other ASGI servers: `serve` starts them without waiting for a request.
    await (sockets if scope["type"] == "websocket" else _pages)(scope, receive, send)
