from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.http import HttpRequest


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        user_logged_out.connect(_close_sockets)


def _close_sockets(request: HttpRequest, user: Any, **details: Any) -> None:
    from games.live.logins import close_sockets

    if user:
        close_sockets(user.pk, request.session.session_key)
