from typing import Any

from games.modes import Policy


class TrialPolicy(Policy):
    """An editor tries a card that may still be a draft, so the game is for staff alone."""

    counts = has_chat = has_rematch = False

    def may_watch(self, user: Any) -> bool:
        return bool(user.is_staff)
