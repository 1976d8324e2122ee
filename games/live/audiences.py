"""Counts spectators. Each process stores its own numbers, and shows the sum of all."""

from django.db.models import Q
from django.utils import timezone

from games.live.tables import TableRoom
from games.live.tasks import in_thread
from games.models import Audience
from games.models.lobby import PRESENCE_LEASE
from games.play.announcements import PROCESS
from oracion_site.web.transactions import write_transaction


async def count() -> None:
    counts = {game_id: number for game_id, room in TableRoom.open.items() if (number := _spectators(room))}
    await in_thread(_store, counts)


def _spectators(room: TableRoom) -> int:
    """Someone who is known counts once, however many tabs they have."""
    people = {socket.user_id or socket for socket in room.sockets}
    return len(people - {seat.user_id for seat in room.game.seats}) if room.game else 0


@write_transaction()
def _store(counts: dict[str, int]) -> None:
    """Renew this process's counts, rewrite those that changed, and clear away any dead process's."""
    now, own = timezone.now(), Audience.objects.filter(process=PROCESS)
    expired = Q(present_until__lt=now - PRESENCE_LEASE)
    stored = set(own.exclude(expired).values_list("game", "spectators"))
    changed = Q(process=PROCESS, game__in=[game_id for game_id, _ in stored - counts.items()])
    Audience.objects.filter(expired | changed).delete()
    own.update(present_until=now + PRESENCE_LEASE)
    Audience.objects.bulk_create(
        Audience(process=PROCESS, game_id=game_id, spectators=number, present_until=now + PRESENCE_LEASE)
        for game_id, number in counts.items() - stored
    )
