"""Keeps a banned user's browser off the site's sockets."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from games.live.logins import SIGNED_OUT
from oracion_site.accounts.logins import banned_user


class _SignedOut(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        """Close with the code that reloads the page. After a refused handshake it would only try again."""
        await self.accept()
        await self.close(SIGNED_OUT)


def refuse_the_banned(application: Any) -> Any:
    """Wrap an ASGI application whose scope holds the `session` and the `user`."""

    async def middleware(scope: Any, receive: Any, send: Any) -> None:
        session = scope["session"]
        lapsed = session.session_key and scope["user"].is_anonymous
        banned = lapsed and await database_sync_to_async(banned_user)(session)
        await (_SignedOut.as_asgi() if banned else application)(scope, receive, send)

    return middleware
