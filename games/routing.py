from typing import Any

from django.urls import path

from games.live.table_socket import TableSocket

_table: Any = TableSocket.as_asgi()

sockets: list[Any] = [path("ws/games/<slug:game_id>/", _table)]
