"""The channel layer of a site without Redis."""

from typing import Any

from channels.layers import InMemoryChannelLayer

_EVERYTHING = "everything"


class OneProcessChannelLayer(InMemoryChannelLayer):
    """Keeps one group, since Channels looks through all of them at every message (docs/figures.md).

    The process's one channel gets all announcements, and `games.live.subscriptions` sorts them.
    """

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(_EVERYTHING, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        await super().group_send(_EVERYTHING, message)
