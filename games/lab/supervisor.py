"""Keeps a worker process running for as long as balance reports wait, and no longer."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

from games.lab import lease, reports
from games.live.subscriptions import Message, subscriptions
from games.live.tasks import in_thread
from games.models import BalanceReport

_IDLE_SECONDS = 60  # A new report is announced at once, so this matters only if that was lost.
_BUSY_SECONDS = lease.LEASE.total_seconds() / 5

_wake = asyncio.Event()


async def run_reports() -> None:
    await subscriptions.add(reports.LAB_GROUP, _report_started)
    _wake.clear()
    if not await in_thread(BalanceReport.objects.unfinished().exists):
        with suppress(TimeoutError):
            await asyncio.wait_for(_wake.wait(), _IDLE_SECONDS)
    elif holder := await in_thread(lease.claim):
        await in_thread(reports.requeue_interrupted)
        await _supervise(holder)
        # After a failure the lease is left to run out, which spaces the attempts.
        await in_thread(lease.release, holder)
    else:
        await asyncio.sleep(_BUSY_SECONDS)


async def _supervise(holder: str) -> None:
    worker = await asyncio.to_thread(_start_worker)
    try:
        while worker.poll() is None:
            if not await in_thread(lease.renew, holder):
                return
            await asyncio.sleep(_BUSY_SECONDS)
    finally:
        worker.kill()
        await asyncio.to_thread(worker.communicate)
    if worker.returncode:
        raise RuntimeError(f"The balance lab's worker exited with status {worker.returncode}")


def _start_worker() -> "subprocess.Popen[bytes]":
    # It imports what this process does, whatever the working directory holds.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen([sys.executable, "-P", "-m", "games.lab"], stdin=subprocess.PIPE, env=environment)


def _report_started(announcement: Message) -> None:
    _wake.set()
