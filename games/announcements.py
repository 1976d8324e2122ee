"""News for every server process, sent only once the transaction that made it has committed (H10)."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

GROUP = "processes"

logger = logging.getLogger(__name__)

# In a server, `games.live.news` takes each message from here, so that no request waits for the layer.
courier: Callable[[dict[str, Any]], object] | None = None


def announce(topic: str, **details: Any) -> None:
    transaction.on_commit(partial(_send, {"type": topic, **details}))


def _send(message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        (courier or partial(async_to_sync(layer.group_send), GROUP))(message)
    except Exception as error:
        # What happened is stored, and rooms catch up from the database, so the request has not failed.
        logger.warning("Could not announce %s: %s", message["type"], error)
