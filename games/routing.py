from typing import Any

from django.urls import path

from games.chat.consumers import ChatConsumer
from games.live.tables import TableConsumer
from games.lobby.consumers import LISTS, LobbyConsumer
from games.lobby.seekers import SeekerConsumer
from games.people.consumers import InboxConsumer
from games.tournaments.consumers import PageConsumer, TournamentChatConsumer


def _route(address: str, consumer: Any, **arguments: str) -> Any:
    return path(address, consumer.as_asgi(), arguments)


websocket_urlpatterns = [
    _route("ws/games/<slug:game_id>/", TableConsumer),
    _route("ws/chat/<slug:game_id>/", ChatConsumer),
    _route("ws/inbox/", InboxConsumer),
    _route("ws/challenges/<slug:challenge_id>/", SeekerConsumer),
    _route("ws/tournaments/<slug:tournament_id>/", PageConsumer),
    _route("ws/tournaments/<slug:tournament_id>/chat/", TournamentChatConsumer),
    *(_route(f"ws/lobby/{name}/", LobbyConsumer, name=name) for name in LISTS),
]
