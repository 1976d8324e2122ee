import asyncio
import threading

from oracion_site.lanes import Lanes


async def thread_in(lanes):
    return await lanes.run(threading.current_thread)


def test_requests_in_a_row_share_a_thread():
    async def threads():
        lanes = Lanes(3)
        return {await thread_in(lanes) for _ in range(10)}

    assert len(asyncio.run(threads())) == 1


def test_a_flood_of_requests_queues_for_the_threads():
    async def threads():
        lanes = Lanes(3)
        return set(await asyncio.gather(*(thread_in(lanes) for _ in range(50))))

    assert len(asyncio.run(threads())) == 3
