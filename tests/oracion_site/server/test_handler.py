import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async
from channels.testing import HttpCommunicator

from oracion_site.server.handler import ThreadPoolASGIHandler


def threads_used(serve):
    used = set()

    class Handler(ThreadPoolASGIHandler):
        async def handle(self, scope, receive, send):
            used.add(await sync_to_async(threading.current_thread)())

    asyncio.run(serve(Handler(threads=3)))
    return len(used)


def test_requests_in_a_row_share_a_thread():
    async def serve(pool):
        for _ in range(10):
            await pool({"type": "http"}, None, None)

    assert threads_used(serve) == 1


def test_a_flood_of_requests_queues_for_the_threads():
    async def serve(pool):
        await asyncio.gather(*(pool({"type": "http"}, None, None) for _ in range(50)))

    assert threads_used(serve) == 3


@pytest.mark.django_db(transaction=True)
def test_a_client_cannot_put_a_prefix_into_addresses():
    async def get():
        client = HttpCommunicator(
            ThreadPoolASGIHandler(threads=1), "GET", "/", headers=[(b"host", b"localhost")]
        )
        client.scope["root_path"] = "/elsewhere"
        response = await client.get_response(timeout=60)
        await client.wait(timeout=60)
        return response["body"]

    page = asyncio.run(get())
    assert b'href="/decks/"' in page
    assert b"/elsewhere" not in page
