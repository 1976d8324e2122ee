"""The loops that keep track of who is here: seekers, spectators, and readers of the lobby and the chat."""

from games.live import audiences, chat_socket, lobby_socket, seeker_socket
from games.live.tasks import keep_doing, spawn

_EVERY_SECONDS = 2  # Several times within a lease.


def start() -> None:
    """Once in each process, on its event loop."""
    for step in (seeker_socket.keep_present, audiences.count, lobby_socket.catch_up, chat_socket.catch_up):
        spawn(keep_doing(step, _EVERY_SECONDS))
