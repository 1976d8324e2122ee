"""The `oracion` command, as whoever hosts a site meets it."""

import asyncio
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from tests.client import Client, next_table
from tests.server import Server, refusal
from tests.services import PATIENCE

pytestmark = pytest.mark.slow

HTTPS = {"ORACION_HTTPS": "on", "ORACION_HOSTS": "cards.example.org", "ORACION_PROXIES": "127.0.0.1"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


def web(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE)


def test_processes_that_start_together_agree(tmp_path):
    servers = [Server(tmp_path) for _ in range(3)]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, servers))
        assert [web(server).get("/cards/red-squirrel/").status_code for server in servers] == [200] * 3
    assert servers[0].log.read_text() == ""


def test_a_staff_account_can_be_made_before_the_first_serve(folder):
    server = Server(folder, DJANGO_SUPERUSER_PASSWORD="for the tests only")
    server.command("createsuperuser", "--noinput", "--username=keeper", "--email=keeper@example.org")
    assert server.run("print(User.objects.get().is_superuser, Card.objects.exists())") == "True True"


def test_a_wrong_setting_gives_one_line(folder):
    assert "ORACION_RATE_LIMITS must be on or off" in refusal(Server(folder, ORACION_RATE_LIMITS="maybe"))
    assert "ORACION_PROXIES" in refusal(Server(folder, ORACION_HTTPS="on"), "check")


def test_an_unwritable_data_folder_gives_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "ORACION_DATA_DIR" in refusal(Server(tmp_path / "file" / "data"))


def test_a_taken_port_gives_one_line(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on 127.0.0.1:{port}" in refusal(Server(folder), "serve", "--port", port)


@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgresql"), ("REDIS_URL", "redis")])
def test_a_service_that_does_not_answer_gives_one_line(folder, name, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        line = refusal(
            Server(folder, **{name: f"{scheme}://club:secret@127.0.0.1:{deaf.getsockname()[1]}/1"})
        )
    assert name in line
    assert "refused" in line
    assert "secret" not in line


def test_a_damaged_database_gives_one_line(tmp_path):
    (tmp_path / "oracion.sqlite3").write_text("Not a database. " * 100)
    assert "oracion.sqlite3: file is not a database" in refusal(Server(tmp_path))


def test_a_later_releases_database_is_left_alone(tmp_path):
    server = Server(tmp_path)
    server.run(
        "from django.db import connection\n"
        "from django.db.migrations.recorder import MigrationRecorder\n"
        "MigrationRecorder(connection).record_applied('games', '9999_later')"
    )
    assert "from a later release" in refusal(server)


def test_the_documented_settings_are_fit_to_deploy(folder):
    Server(folder, **HTTPS).command("check", "--deploy", "--fail-level", "DEBUG")


def test_https_counts_only_on_the_proxys_word(folder):
    forwarded = {"Host": "cards.example.org", "X-Forwarded-Proto": "https"}
    with Server(folder, **HTTPS) as server:
        page = web(server).get("/", headers=forwarded)
        assert page.status_code == 200
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
        plain = web(server).get("/", headers={"Host": "cards.example.org"})
        assert plain.headers["Location"] == "https://cards.example.org/"
        assert web(server).get("/healthz").status_code == 200
    with Server(folder, **HTTPS | {"ORACION_PROXIES": "10.0.0.1"}) as server:
        assert web(server).get("/", headers=forwarded).status_code == 301


def test_a_body_past_the_limit_is_refused(folder):
    with Server(folder) as server, web(server) as http:
        answers = [
            http.post("/decks/import/", files={"file": bytes(10 * 2**20)}),
            http.post("/decks/import/", data={"text": "x" * 3 * 2**20}),
            http.post("/decks/import/", content=(bytes(2**20) for _ in range(11))),
        ]
        assert [answer.status_code for answer in answers] == [413] * 3
        assert "up to 10.0\xa0MB" in answers[0].text
        assert http.post("/decks/import/", files={"file": bytes(9 * 2**20)}).status_code == 403  # No token.


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_cleanly_in_mid_game(folder, stop, request):
    # Tests that run in the background ignore Ctrl-C, and the server would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))

    async def play_until_stopped(server):
        async with Client(server.url) as client:
            game = await client.start("amber", "computer", level="hard")
            async with client.socket(game) as table_socket:
                table = await next_table(table_socket)
                while not table.moves:
                    table = await next_table(table_socket, table.version)
                await client.move(game, table, table.moves[0])
                server.process.send_signal(stop)
                await asyncio.wait_for(table_socket.wait_closed(), PATIENCE)

    (folder / "server.log").unlink(missing_ok=True)
    with Server(folder, ORACION_COMPUTER_PACE="0") as server:
        asyncio.run(play_until_stopped(server))
        assert server.process.wait(PATIENCE) == 0
    assert server.log.read_text() == ""


def test_it_stops_in_a_flood_of_requests(folder):
    async def stop_midway(server):
        async with Client(server.url) as client:
            requests = [asyncio.create_task(client.http.get("/cards/")) for _ in range(60)]
            await asyncio.wait(requests, return_when=asyncio.FIRST_COMPLETED)
            server.process.terminate()
            await asyncio.gather(*requests, return_exceptions=True)

    with Server(folder) as server:
        asyncio.run(stop_midway(server))
        assert server.process.wait(PATIENCE) == 0
