"""Lets a socket in only from the site's own pages, and finds its user and consumer."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games.routing import websocket_urlpatterns
from oracion_site.accounts.sockets import refuse_the_banned

_refuse: Any = WebsocketDenier.as_asgi()
_routes: list[Any] = [*websocket_urlpatterns, re_path("", _refuse)]
_router: Any = AuthMiddlewareStack(refuse_the_banned(URLRouter(_routes)))


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    is_own = _is_own_origin(headers.get(b"origin"), headers.get(b"host", ""))
    await (_router if is_own else _refuse)(scope, receive, send)


def _is_own_origin(origin: str | None, host: str) -> bool:
    """The port counts too, which Channels' validator ignores. A client without an origin is no browser."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    return origin in (None, f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
