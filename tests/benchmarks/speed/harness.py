"""Servers to measure, and the figures taken of them."""

import asyncio
import os
import secrets
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from tests.server import Server

_KEY = secrets.token_urlsafe(50)  # So that a login holds in every process.


@contextmanager
def serving(**settings):
    with tempfile.TemporaryDirectory(prefix="oracion-speed-") as folder:
        module = "tests.benchmarks.speed.settings"
        shared = {"ORACION_SECRET_KEY": _KEY, "ORACION_RATE_LIMITS": "off", "DJANGO_SETTINGS_MODULE": module}
        with Server(folder, **shared, **settings) as server:
            try:
                yield server
            finally:
                if complaints := server.log.read_text():
                    print(f"The server logged:\n{complaints[-3000:]}")


async def cancel(task):
    task.cancel()
    await asyncio.wait([task])


def percentile(samples, which):
    return quantiles(samples, n=100, method="inclusive")[which - 1]


def spread(samples):
    return f"p50 {percentile(samples, 50):.1f} ms, p95 {percentile(samples, 95):.1f} ms"


def megabytes(server):
    """Resident memory. Linux only, as is `cpu_seconds`."""
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
