"""Sockets, against a real Daphne whose application sends what it is asked for."""

import asyncio
import base64
import socket
import subprocess
import sys
from random import Random

import pytest
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

pytestmark = pytest.mark.slow


def text_of(size):
    """Hard to compress."""
    return base64.b85encode(Random(size).randbytes(size)).decode()[:size]


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        count, size = map(int, message["text"].split())
        for text in [text_of(size) + "ž"] * count:
            await send({"type": "websocket.send", "text": text})


def serve():
    from daphne.server import Server

    from oracion_site.server.protocols import LimitedWebSocketProtocol

    class Limited(Server):
        def listen_success(self, port):
            self.ws_factory.protocol = LimitedWebSocketProtocol
            print(port.getHost().port, flush=True)

    Limited(application, endpoints=["tcp:0:interface=127.0.0.1"]).run()


@pytest.fixture(scope="module")
def port(pytestconfig):
    command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as process:
        yield int(process.stdout.readline())
        process.kill()


def open_socket(port, **options):
    return connect(f"ws://127.0.0.1:{port}/", proxy=None, max_size=None, open_timeout=60, **options)


def test_messages_of_every_length_arrive_whole(port):
    async def check():
        async with open_socket(port) as client:
            for size in (0, 123, 124, 5000, 5000, 65_533, 65_534, 3_000_000):
                await client.send(f"1 {size}")
                assert await client.recv() == text_of(size) + "ž"

    asyncio.run(check())


def test_someone_who_never_reads_is_dropped_and_holds_nobody_up(port):
    async def check():
        connection = socket.create_connection(("127.0.0.1", port))
        async with open_socket(port, sock=connection) as deaf, open_socket(port) as other:
            deaf.transport.pause_reading()
            await deaf.send("2000 50000")
            await other.send("1 10")
            assert await other.recv() == text_of(10) + "ž"
            deaf.transport.resume_reading()
            with pytest.raises(ConnectionClosed):
                [await deaf.recv() for _ in range(2000)]

    asyncio.run(check())
