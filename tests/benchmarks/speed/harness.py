"""Servers to measure, and the figures taken of them."""

import asyncio
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from tests.server import Server

FIRST_RELEASE = "9003faa59f14083e2654731ef9dd7184c52663d1"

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


@contextmanager
def serving_first_release():
    """The first release, from this clone's history, with the libraries that are installed now."""
    with tempfile.TemporaryDirectory(prefix="oracion-release-") as folder:
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        with serving(program=[sys.executable, f"{folder}/manage.py"]) as server:
            yield server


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
