"""A seeker is present for as long as this socket is open. It sends one message: where to go next."""

from typing import Any

from django.urls import reverse

from games.live import news
from games.live.feeds import Feed
from games.live.sockets import SiteSocket
from games.live.threads import in_thread
from games.models import Challenge
from games.play import challenges


class SeekerSocket(SiteSocket):
    @property
    def challenge_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["challenge_id"])

    async def connect(self) -> None:
        await self.accept()
        if await in_thread(Challenge.objects.filter(pk=self.challenge_id, user=self.user_id or 0).exists):
            _seekers.enter(self)
        else:
            await self.show(_address(self.challenge_id, None))

    def closed(self) -> None:
        _seekers.leave(self)


class _Seekers(Feed[SeekerSocket]):
    def __init__(self) -> None:
        super().__init__()
        self._left: set[str] = set()

    def leave(self, socket: SeekerSocket) -> None:
        if socket in self.sockets:
            self.sockets.remove(socket)
            self._left.add(socket.challenge_id)
            self.refresh_soon()

    async def refresh(self, sockets: list[SeekerSocket]) -> None:
        here = {socket.challenge_id for socket in sockets}
        left, self._left = self._left - here, set()
        if not (here or left):
            return
        onward = await in_thread(_attend, here, left)
        for socket in sockets:
            if address := onward.get(socket.challenge_id):
                await self.send(address, [socket])
                self.sockets.discard(socket)


_seekers = _Seekers()


async def keep_present() -> None:
    _seekers.refresh_soon()


def _attend(here: set[str], left: set[str]) -> dict[str, str]:
    """Where to send each seeker whose wait is over."""
    illegal = challenges.note_presence(here, left)
    games = dict(Challenge.objects.filter(pk__in=here).values_list("pk", "game"))
    return {pk: _address(pk, games.get(pk)) for pk in here if pk not in games or games[pk] or pk in illegal}


def _address(challenge_id: str, game_id: str | None) -> str:
    """The game's, or else that of the page which says that the challenge has closed."""
    return (
        reverse("games:table", args=[game_id]) if game_id else reverse("games:challenge", args=[challenge_id])
    )


@news.on(challenges.NEWS)
def _challenges_changed(message: dict[str, Any]) -> None:
    _seekers.refresh_soon()
