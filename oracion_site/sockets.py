"""Lets a socket in only from the site's own pages, and finds its user and consumer."""

from importlib import import_module
from typing import Any

from channels.auth import get_user
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games import routing
from oracion_site.accounts.sockets import refuse_the_banned

_refuse: Any = WebsocketDenier.as_asgi()
_routes: list[Any] = [*routing.sockets, re_path("", _refuse)]
_router: Any = refuse_the_banned(URLRouter(_routes))
_Session = import_module(settings.SESSION_ENGINE).SessionStore


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin = headers.get(b"origin")
    if _is_own_origin(origin and origin.lower(), headers.get(b"host", "").lower()):
        await _router(scope | await _login(headers.get(b"cookie", "")), receive, send)
    else:
        await _refuse(scope, receive, send)


async def _login(cookies: str) -> dict[str, Any]:
    """Channels' middleware would look at the session again for each message sent, to each spectator."""
    login: Any = {"session": _Session(key := parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))}
    return {**login, "user": await get_user(login) if key else AnonymousUser()}


def _is_own_origin(origin: str | None, host: str) -> bool:
    """The port counts too, which Channels' validator ignores. A client without an origin is no browser."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    return origin in (None, f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
