"""Async tests against the real server."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import wraps

from tests.client import Client

SETTINGS = {"ORACION_COMPUTER_PACE": "0", "ORACION_RATE_LIMITS": "off"}


class Site(AsyncExitStack):
    """Closes every person and socket of a test."""

    def __init__(self, server):
        super().__init__()
        self.server = server

    def person(self, session=None, server=None):
        client = Client((server or self.server).url)
        if session:
            client.http.cookies.set("sessionid", session, domain="127.0.0.1")
        self.push_async_exit(client)
        return client

    def people(self, count, server=None):
        return [self.person(server=server) for _ in range(count)]

    async def socket(self, person, path, **options):
        return await self.enter_async_context(person.socket(path, **options))

    def backstage(self, name, *arguments):
        code = f"import json, tests.games.live.backstage as b; print(json.dumps(b.{name}(*{arguments!r})))"
        return json.loads(self.server.run(code))


def awaited(test):
    @wraps(test)
    def run(**fixtures):
        async def closing():
            async with fixtures["site"]:
                await test(**fixtures)

        asyncio.run(closing())

    return run
