import os
import warnings
from functools import cache
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from oracion_site.server.thread_pool import ThreadPoolMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
_django = get_asgi_application()

# These need the apps that the line above has loaded.
from games.live.background import start_background_work  # noqa: E402
from oracion_site.accounts.clearing import start_clearing  # noqa: E402
from oracion_site.sockets import sockets  # noqa: E402

# Django reads each of WhiteNoise's files whole, which suits files as small as ours.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

_router = ProtocolTypeRouter({"http": ThreadPoolMiddleware(_django, threads=24), "websocket": sockets})


@cache
def start_workers() -> None:
    """Start the background loops, once in each process and on its event loop."""
    start_background_work()
    start_clearing()


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_workers()  # `serve` has done so already, but other ASGI servers have not.
    await _router(scope, receive, send)
