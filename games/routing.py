from typing import Any

from django.urls import path

from games.live.chat_socket import ChatConsumer
from games.live.lobby_socket import LISTS, LobbyConsumer
from games.live.seeker_socket import SeekerConsumer
from games.live.tables import TableConsumer


def _route(address: str, consumer: Any, **arguments: str) -> Any:
    return path(address, consumer.as_asgi(), arguments)


websocket_urlpatterns = [
    _route("ws/games/<slug:game_id>/", TableConsumer),
    _route("ws/chat/<slug:game_id>/", ChatConsumer),
    _route("ws/challenges/<slug:challenge_id>/", SeekerConsumer),
    *(_route(f"ws/lobby/{name}/", LobbyConsumer, name=name) for name in LISTS),
]
