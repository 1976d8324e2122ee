from typing import Any

from django.urls import path

from games.live.chat_socket import ChatSocket
from games.live.lobby_socket import BOARDS, LobbySocket
from games.live.seeker_socket import SeekerSocket
from games.live.table_socket import TableSocket


def _route(address: str, socket: Any, **arguments: str) -> Any:
    return path(address, socket.as_asgi(), arguments)


sockets = [
    _route("ws/games/<slug:game_id>/", TableSocket),
    _route("ws/chat/<slug:game_id>/", ChatSocket),
    _route("ws/challenges/<slug:challenge_id>/", SeekerSocket),
    *(_route(f"ws/lobby/{board}/", LobbySocket, board=board) for board in BOARDS),
]
