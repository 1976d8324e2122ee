"""Closes a socket when its login ends: by logging out, a new password, a ban or a deleted account."""

from typing import Any, Self

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session

from games.live.rooms import Room
from games.live.subscriptions import Message
from games.live.tasks import in_thread, spawn
from games.play.announcements import announce, user_group

SIGNED_OUT = 4001  # The code at which static/js/socket.js reloads the page.


def close_sockets(user_id: int, session_key: str | None = None) -> None:
    """Close one login's sockets, or else all the user's, in whichever process they are."""
    announce(user_group(user_id), "signed-out", session_key=session_key)


class LoginRoom(Room[Any]):
    """All of one user's sockets, whatever they show."""

    group = user_group("{}")

    def receive(self, announcement: Message) -> None:
        """Close the sockets of an ended login, or pass other news, such as a block, to their rooms."""
        for socket in self.sockets:
            if announcement["type"] != "signed-out":
                for room in set(socket.rooms) - {self}:
                    room.receive(announcement)
            elif announcement["session_key"] in (None, socket.session_key):
                spawn(socket.close(SIGNED_OUT))

    async def refresh(self, sockets: list[Any]) -> None:
        """A login has nothing to show."""

    @classmethod
    async def catch_up(cls, rooms: list[Self]) -> None:
        for socket in await in_thread(_signed_out, [socket for room in rooms for socket in room.sockets]):
            await socket.close(SIGNED_OUT)


def _signed_out(sockets: list[Any]) -> list[Any]:
    users = get_user_model().objects.filter(pk__in={socket.user_id for socket in sockets}, is_active=True)
    passwords = dict(users.values_list("pk", "password"))
    sessions = Session.objects.filter(pk__in={socket.session_key for socket in sockets})
    keys = set(sessions.values_list("pk", flat=True))
    return [
        socket
        for socket in sockets
        if socket.session_key not in keys or passwords.get(socket.user_id) != socket.user.password
    ]
