import os
import warnings
from typing import Any

import django
from channels.routing import ProtocolTypeRouter

from oracion_site.server.handler import ThreadPoolASGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
django.setup(set_prefix=False)

# These need the apps that the line above has loaded.
from games.live.priority import serve_moves_first  # noqa: E402
from oracion_site.server.websockets import sockets  # noqa: E402
from oracion_site.server.workers import start_workers  # noqa: E402

# Django reads each of WhiteNoise's files whole, which suits files as small as ours.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

_router = ProtocolTypeRouter({"http": ThreadPoolASGIHandler(threads=24), "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_workers()  # `serve` has done so already, but other ASGI servers have not.
    await serve_moves_first(_router, scope, receive, send)
