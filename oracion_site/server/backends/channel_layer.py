"""The channel layer of a site without Redis."""

from typing import Any

from channels.layers import InMemoryChannelLayer


class OneProcessChannelLayer(InMemoryChannelLayer):
    """Keeps no groups, since Channels looks through all of them at every message (docs/figures.md).

    The process's one channel gets all announcements, and `games.live.subscriptions` sorts them.
    """

    listener = ""

    async def group_add(self, group: str, channel: str) -> None:
        self.listener = channel

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self.listener:
            await self.send(self.listener, message)
