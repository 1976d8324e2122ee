"""What a host meets: a newer Python, odd requests and a full disk."""

import asyncio
import sqlite3

import httpx
import pytest

from oracion_site.server import preparation
from tests.client import Client, hear
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


def test_sqlite_is_given_its_options_by_name_as_python_3_15_demands(monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(preparation.connection, "vendor", "sqlite")
    monkeypatch.setattr(sqlite3, "connect", lambda database, **options: connect(database, **options))
    with preparation.startup_lock(), pytest.raises(sqlite3.OperationalError, match="locked"):
        connect(preparation.settings.DATA_DIR / "start.lock", timeout=0).execute("BEGIN EXCLUSIVE")


@pytest.mark.parametrize("charset", ["utf-16", "utf8", "latin-1", "hex", "idna", "unicode_escape"])
@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data; boundary=b"])
def test_a_form_in_another_charset_is_refused_with_the_cause(server, kind, charset):
    headers = {"Content-Type": f"{kind}; charset={charset}", "Cookie": f"csrftoken={'a' * 32}"}
    for method in "GET", "POST":
        answer = httpx.request(
            method, f"{server.url}/accounts/login/?a=%ff", content=b"a=b", headers=headers, trust_env=False
        )
        assert (answer.status_code, answer.text) == (400, "The charset must be utf-8.\n")


def test_a_full_disk_is_told_to_open_pages_and_to_the_health_check(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a process that is running.")

    def limit_files(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def fill_and_free():
        async with Client(server.url) as client, client.socket(await client.start()) as socket:
            limit_files(0)
            await hear(socket, "cannot reach its database")
            full = await client.http.get("/healthz")
            limit_files(resource.RLIM_INFINITY)
            await hear(socket, '<p id="trouble"></p>')
            return full.status_code, (await client.http.get("/healthz")).status_code

    assert asyncio.run(fill_and_free()) == (503, 200)
