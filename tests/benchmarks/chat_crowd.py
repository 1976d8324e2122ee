"""What a line of chat costs the server with 1,000 listeners. Run: python -m tests.benchmarks.chat_crowd"""

import asyncio
import resource

from tests.benchmarks.speed.harness import cpu_seconds, serving
from tests.client import PATIENCE, Client, start_between

LISTENERS = 1000
LINES = 20


async def measure(server):
    async with Client(server.url) as host, Client(server.url) as friend, Client(server.url) as visitor:
        game = await start_between(host, friend)
        sockets = []
        for count in (1, LISTENERS):
            while len(sockets) < count:
                sockets.append(await visitor.socket(game.replace("/games/", "/chat/")))
            await _say(host, game, f"Welcome, all {count}", sockets)
            before = cpu_seconds(server)
            for number in range(LINES):
                await _say(host, game, f"Line {number} for {count}.", sockets)
            print(f"{count} listening: {(cpu_seconds(server) - before) / LINES * 1000:.0f} ms of CPU a line")
        for socket in sockets:
            socket.transport.abort()


async def _say(speaker, game, text, sockets):
    (await speaker.post(f"{game}chat/", htmx=True, text=text)).raise_for_status()
    async with asyncio.timeout(PATIENCE):
        for socket in sockets:
            while text not in await socket.recv():
                pass


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with serving() as server:
        asyncio.run(measure(server))
