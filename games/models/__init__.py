from games.models.chat import Block, ChatLine, Mute, Report
from games.models.game import Archive, Game, Heartbeat, Move, Seat
from games.models.lab import BalanceReport, LabLease
from games.models.lobby import Audience, Challenge
from games.models.rating import Placing, Rating, Record

__all__ = [
    "Archive",
    "Audience",
    "BalanceReport",
    "Block",
    "Challenge",
    "ChatLine",
    "Game",
    "Heartbeat",
    "LabLease",
    "Move",
    "Mute",
    "Placing",
    "Rating",
    "Record",
    "Report",
    "Seat",
]
