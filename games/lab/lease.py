"""The right to run reports. It expires, so that another server process takes over from one that died."""

from datetime import timedelta

from django.utils import timezone

from cards.models.base import unguessable_id
from games.models import LabLease

LEASE = timedelta(seconds=10)


def claim() -> str | None:
    """The holder's token, or None while someone else has it."""
    now, holder = timezone.now(), unguessable_id()
    lease, _ = LabLease.objects.get_or_create(pk=1, defaults={"until": now})
    if lease.until > now:
        return None  # Found by reading, so waiting takes no write lock.
    return (
        holder if LabLease.objects.filter(until__lte=now).update(holder=holder, until=now + LEASE) else None
    )


def renew(holder: str) -> bool:
    return bool(LabLease.objects.filter(holder=holder).update(until=timezone.now() + LEASE))


def release(holder: str) -> None:
    LabLease.objects.filter(holder=holder).update(holder="", until=timezone.now())
