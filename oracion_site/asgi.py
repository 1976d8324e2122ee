import os
from functools import cache
from typing import Any

from django.core.asgi import get_asgi_application

from oracion_site.lanes import Lanes

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
_pages = get_asgi_application()
_lanes = Lanes(24)

# These need the apps that the line above has loaded.
from games.live.background import start_background_work  # noqa: E402
from oracion_site.accounts.clearing import start_clearing  # noqa: E402
from oracion_site.sockets import sockets  # noqa: E402


@cache
def start_loops() -> None:
    """Once in each process, on its event loop."""
    start_background_work()
    start_clearing()


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_loops()  # For other ASGI servers: `serve` starts them without waiting for a request.
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    else:
        async with _lanes.one():
            await _pages(scope, receive, send)
