"""Tells a Channels group of a change, once the transaction that made it has committed (H10).

There is a group for each game and for each user, so only the processes that hold a socket for one hear of it.
"""

import asyncio
import logging
import secrets
import threading
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

LOBBY_GROUP = "lobby"
PROCESS = secrets.token_hex(8)
PROCESS_GROUP = f"process.{PROCESS}"
LAYER_TIMEOUT_SECONDS = 1

logger = logging.getLogger(__name__)

layer_is_away = threading.Event()  # `games.live.subscriptions` clears it when a ping comes through again.


def game_group(game_id: str) -> str:
    return f"game.{game_id}"


def user_group(user_id: int | str) -> str:
    return f"user.{user_id}"


def announce(group: str, topic: str = "changed", **details: Any) -> None:
    transaction.on_commit(partial(async_to_sync(_send), {"type": topic, "group": group, **details}))


def note_layer_away(error: BaseException) -> None:
    if not layer_is_away.is_set():
        logger.warning("Redis is away, so news travels by the database: %r", error)
        layer_is_away.set()


async def _send(message: dict[str, Any]) -> None:
    """The change is stored and rooms catch up from the database, so a failure here fails no request."""
    if layer_is_away.is_set():
        return
    layer: Any = get_channel_layer()
    try:
        async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
            await layer.group_send(message["group"], message)
        await asyncio.sleep(0.001)  # This lets the opponent be served before the mover's request goes on.
    except TimeoutError as error:  # Later requests must not wait too.
        note_layer_away(error)
    except Exception as error:
        logger.info("An announcement to %s was lost: %r", message["group"], error)
