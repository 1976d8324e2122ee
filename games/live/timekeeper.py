"""The loop that claims due games. Every server process runs one."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games import play
from games.live import computer
from games.live.tasks import in_thread, spawn

_LONGEST_SLEEP = timedelta(seconds=1)
_SHORTEST_SLEEP = timedelta(milliseconds=5)
_CLAIMS_AT_ONCE = 20

_wake = asyncio.Event()


async def keep_time() -> None:
    _wake.clear()
    claimed, next_due = await in_thread(play.claim_due_games, _CLAIMS_AT_ONCE)
    for game_id in claimed:
        spawn(_attend(game_id))
    sleep = min(next_due - timezone.now(), _LONGEST_SLEEP) if next_due else _LONGEST_SLEEP
    with suppress(TimeoutError):
        await asyncio.wait_for(_wake.wait(), max(sleep, _SHORTEST_SLEEP).total_seconds())


async def beat() -> None:
    await in_thread(play.beat)


async def _attend(game_id: str) -> None:
    """If this fails the lease runs out, and the game is claimed again."""
    if not await computer.take_turn(game_id):
        await in_thread(play.settle, game_id)
