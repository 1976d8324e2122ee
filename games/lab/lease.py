"""The right to run reports. It expires, so that another server process takes over from one that died."""

from datetime import timedelta

from django.utils import timezone

from games.models import LabLease
from oracion_site.web.ids import unguessable_id

LEASE = timedelta(seconds=10)


def claim() -> str | None:
    """Take the lease and return the holder's token, or return None while another process has it."""
    now, holder = timezone.now(), unguessable_id()
    lease, _ = LabLease.objects.get_or_create(pk=1, defaults={"until": now})
    if lease.until > now:
        return None  # A process that waits only reads, and so takes no write lock.
    claimed = LabLease.objects.filter(until__lte=now).update(holder=holder, until=now + LEASE)
    return holder if claimed else None


def renew(holder: str) -> bool:
    return bool(LabLease.objects.filter(holder=holder).update(until=timezone.now() + LEASE))


def release(holder: str) -> None:
    LabLease.objects.filter(holder=holder).update(holder="", until=timezone.now())
