"""Frames, against a real Daphne whose application sends what it is asked for."""

import asyncio
import base64
import gc
import socket
import subprocess
import sys
from random import Random

import pytest
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from oracion_site.wire import LARGEST_INCOMING, MOST_INCOMING_A_MINUTE, Wire


def text_of(size):
    """Hard to compress."""
    return base64.b85encode(Random(size).randbytes(size)).decode()[:size]


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        if message["text"] == "census":
            alive = sum(type(one) is Wire for one in gc.get_objects())
            await send({"type": "websocket.send", "text": str(alive)})
            continue
        count, size = map(int, message["text"].split())
        for text in [text_of(size) + "ž"] * count:
            await send({"type": "websocket.send", "text": text})


def serve():
    from daphne.server import Server

    class WithWire(Server):
        def listen_success(self, port):
            self.ws_factory.protocol = Wire
            print(port.getHost().port, flush=True)

    gc.disable()
    WithWire(application, endpoints=["tcp:0:interface=127.0.0.1"]).run()


@pytest.fixture(scope="module")
def port(pytestconfig):
    command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as process:
        yield int(process.stdout.readline())
        process.kill()


def open_socket(port, **options):
    return connect(f"ws://127.0.0.1:{port}/", proxy=None, max_size=None, open_timeout=60, **options)


@pytest.mark.parametrize("compression", ["deflate", None])
def test_messages_of_every_length_arrive_whole(port, compression):
    async def check():
        async with open_socket(port, compression=compression) as client:
            assert bool(client.protocol.extensions) == bool(compression)
            for size in (0, 123, 124, 5000, 5000, 65_533, 65_534, 3_000_000):
                await client.send(f"1 {size}")
                assert await client.recv() == text_of(size) + "ž"

    asyncio.run(check())


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_large_incoming_message_closes_the_socket(port, compression):
    async def check():
        async with open_socket(port, compression=compression) as client:
            await client.send("1 1".ljust(LARGEST_INCOMING))
            assert await client.recv() == text_of(1) + "ž"
            await client.send("1 1".ljust(LARGEST_INCOMING + 1))
            with pytest.raises(ConnectionClosed):
                await client.recv()

    asyncio.run(check())


def test_a_flood_of_messages_closes_the_socket(port):
    async def check():
        async with open_socket(port) as client:
            for _ in range(MOST_INCOMING_A_MINUTE):
                await client.send("1 1")
                await client.recv()
            await client.send("1 1")
            with pytest.raises(ConnectionClosed):
                await client.recv()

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


def test_a_closed_socket_is_freed_without_the_garbage_collector(port):
    async def alive():
        async with open_socket(port) as client:
            await client.send("census")
            return int(await client.recv())

    async def check():
        first = await alive()
        for _ in range(20):
            await alive()
        async with asyncio.timeout(60):
            while await alive() > first + 5:
                await asyncio.sleep(0.5)  # Daphne forgets a socket within a second.

    asyncio.run(check())
