"""Keeps a worker process running for as long as balance reports wait, and no longer."""

import asyncio
import os
import subprocess
import sys
from datetime import timedelta

from django.utils import timezone

from games.lab import reports
from games.live.tasks import in_thread
from games.models import BalanceReport, LabLease
from oracion_site.web.ids import unguessable_id

LEASE = timedelta(seconds=10)  # When it runs out, another server process takes over from one that died.

_POLL_SECONDS = 1
_RENEWAL_SECONDS = LEASE.total_seconds() / 5


async def run_reports() -> None:
    waiting = await in_thread(BalanceReport.objects.unfinished().exists)
    if waiting and (holder := await in_thread(claim_lease)):
        await in_thread(reports.requeue_interrupted)
        await _supervise(holder)
        # After a failure the lease is left to run out, which spaces the attempts.
        await in_thread(release_lease, holder)
    else:
        await asyncio.sleep(_POLL_SECONDS)


def claim_lease() -> str | None:
    """Take the lease and return the holder's token, or return None while another process has it."""
    now, holder = timezone.now(), unguessable_id()
    lease, _ = LabLease.objects.get_or_create(pk=1, defaults={"until": now})
    if lease.until > now:
        return None  # A process that waits only reads, and so takes no write lock.
    claimed = LabLease.objects.filter(until__lte=now).update(holder=holder, until=now + LEASE)
    return holder if claimed else None


def renew_lease(holder: str) -> bool:
    return bool(LabLease.objects.filter(holder=holder).update(until=timezone.now() + LEASE))


def release_lease(holder: str) -> None:
    LabLease.objects.filter(holder=holder).update(holder="", until=timezone.now())


async def _supervise(holder: str) -> None:
    worker = await asyncio.to_thread(_start_worker)
    try:
        while worker.poll() is None:
            if not await in_thread(renew_lease, holder):
                return
            await asyncio.sleep(_RENEWAL_SECONDS)
    finally:
        worker.kill()
        await asyncio.to_thread(worker.communicate)
    if worker.returncode:
        raise RuntimeError(f"The balance lab's worker exited with status {worker.returncode}")


def _start_worker() -> "subprocess.Popen[bytes]":
    # It imports what this process does, whatever the working directory holds.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen([sys.executable, "-P", "-m", "games.lab"], stdin=subprocess.PIPE, env=environment)
