"""Judges a player's moves, and finds reasons for better ones, from what that player could see."""

from games.bots.coaching.judging import Verdict, judge, share_of_effort
from games.bots.coaching.reasons import Reason, explain

__all__ = ["Reason", "Verdict", "explain", "judge", "share_of_effort"]
