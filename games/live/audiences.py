"""Counts spectators. Each process stores its own numbers, and shows the sum of all."""

from django.utils import timezone

from games.live.tables import TableRoom
from games.live.tasks import in_thread
from games.models import Audience
from games.models.lobby import PRESENCE_LEASE
from games.play.announcements import PROCESS
from oracion_site.web.transactions import write_transaction

_stored: dict[str, int] = {}


async def count() -> None:
    counts = {game_id: number for game_id, room in TableRoom.open.items() if (number := _spectators(room))}
    if counts or _stored:
        await in_thread(_store, counts)


def _spectators(room: TableRoom) -> int:
    """Someone who is known counts once, however many tabs they have."""
    people = {socket.user_id or socket for socket in room.sockets}
    return len(people - {seat.user_id for seat in room.game.seats}) if room.game else 0


def _store(counts: dict[str, int]) -> None:
    _write_changes(counts)
    _stored.clear()
    _stored.update(counts)


@write_transaction()
def _write_changes(counts: dict[str, int]) -> None:
    now = timezone.now()
    unchanged = {game_id for game_id, number in counts.items() if _stored.get(game_id) == number}
    own, until = Audience.objects.filter(process=PROCESS), now + PRESENCE_LEASE
    own.filter(game__in=_stored.keys() - unchanged).delete()
    if own.update(present_until=until) != len(unchanged):  # Another process took this one for dead.
        own.delete()
        unchanged = set()
    Audience.objects.filter(present_until__lt=now - PRESENCE_LEASE).delete()
    Audience.objects.bulk_create(
        Audience(process=PROCESS, game_id=game_id, spectators=counts[game_id], present_until=until)
        for game_id in counts.keys() - unchanged
    )
