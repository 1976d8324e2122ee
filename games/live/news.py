"""This process's one subscription to announcements. Sockets have none, so they cost the layer nothing."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from channels.layers import get_channel_layer

from games.announcements import GROUP

Listener = Callable[[dict[str, Any]], None]

_listeners: dict[str, list[Listener]] = defaultdict(list)


def on(topic: str) -> Callable[[Listener], Listener]:
    """Have a function called, on the event loop, with each announcement of this topic."""

    def register(listener: Listener) -> Listener:
        _listeners[topic].append(listener)
        return listener

    return register


async def listen() -> None:
    layer = get_channel_layer()
    assert layer
    channel = await layer.new_channel()
    await layer.group_add(GROUP, channel)
    try:
        while True:
            message = await layer.receive(channel)
            for listener in _listeners[message["type"]]:
                listener(message)
    finally:
        await layer.group_discard(GROUP, channel)
