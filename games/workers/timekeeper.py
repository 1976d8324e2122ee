"""Attends to games that are due: a clock that has run out, a deal, the computer's turn or a standing pass.

The process that set a deadline a moment ago is told of it, and is first to it. All processes look for
games that are overdue, so none depends on that process or on its news.
"""

import asyncio
from datetime import timedelta

from games import play
from games.live.subscriptions import Message, subscriptions
from games.live.tasks import in_thread, spawn
from games.play.announcements import PROCESS_GROUP
from games.workers import computer
from oracion_site.web.transactions import write_transaction

POLL_SECONDS = 0.5

_HEAD_START = timedelta(seconds=0.25)
_MOST_AT_ONCE = 100


async def attend_to_overdue_games() -> None:
    await subscriptions.add(PROCESS_GROUP, _schedule)
    await asyncio.gather(*map(_claim, await in_thread(play.overdue_games, _HEAD_START, _MOST_AT_ONCE)))


def _schedule(announcement: Message) -> None:
    spawn(_claim(announcement["game"], announcement["seconds"]))


async def _claim(game_id: str, delay: float = 0) -> None:
    await asyncio.sleep(delay)
    if await in_thread(play.claim, game_id):
        spawn(_attend(game_id))


async def _attend(game_id: str) -> None:
    """If this fails the lease runs out, and the game is claimed again."""
    if not await computer.take_turn(game_id):
        await in_thread(pass_or_settle, game_id)


@write_transaction()
def pass_or_settle(game_id: str) -> None:
    """Saving a game ends its lease, so between two transactions another process could claim it too."""
    if not play.make_standing_pass(game_id):
        play.settle(game_id)
