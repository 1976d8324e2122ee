"""A seeker is present for as long as this socket is open. It sends one message: where to go next."""

from django.urls import reverse

from games.live.consumers import SiteConsumer
from games.live.rooms import Room
from games.live.tasks import in_thread
from games.lobby import challenges
from games.models import Challenge
from games.play.announcements import LOBBY_GROUP


class SeekerConsumer(SiteConsumer):
    async def connect(self) -> None:
        self.challenge_id = self.arguments["challenge_id"]
        if await in_thread(Challenge.objects.filter(pk=self.challenge_id, user=self.user_id or 0).exists):
            await self.accept_into(SeekerRoom)
        else:
            await self.accept()
            await self.send(_address(self.challenge_id, None))


class SeekerRoom(Room[SeekerConsumer]):
    """Each refresh, and so each catch-up, renews the leases of its seekers."""

    group = LOBBY_GROUP
    present: frozenset[str] = frozenset()  # The challenges whose leases it renewed last.

    def leave(self, socket: SeekerConsumer) -> None:
        super().leave(socket)
        self.refresh_soon()

    async def refresh(self, sockets: list[SeekerConsumer]) -> None:
        here = frozenset(socket.challenge_id for socket in sockets)
        onward = await in_thread(_attend, here, self.present - here)
        self.present = here
        for socket in sockets:
            if address := onward.get(socket.challenge_id):
                await self.send(address, [socket])
                socket.leave_rooms()


def _attend(here: frozenset[str], left: frozenset[str]) -> dict[str, str]:
    """Renew the seekers' leases, and return where to send each one whose wait is over."""
    illegal = challenges.note_presence(here, left)
    games = dict(Challenge.objects.filter(pk__in=here).values_list("pk", "game"))
    return {pk: _address(pk, games.get(pk)) for pk in here if pk not in games or games[pk] or pk in illegal}


def _address(challenge_id: str, game_id: str | None) -> str:
    """Return the game's address, or else that of the page which says that the challenge has closed."""
    return (
        reverse("games:table", args=[game_id]) if game_id else reverse("games:challenge", args=[challenge_id])
    )
