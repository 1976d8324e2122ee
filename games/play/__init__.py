"""The only writer of games. Each function locks, checks, applies, commits, and then announces."""

from games.play.deadlines import beat, claim, overdue_games, settle
from games.play.endings import call_off, concede
from games.play.errors import ForbiddenError, OutOfDateError, PlayError
from games.play.moves import make_computer_move, make_move
from games.play.rematch import offer_rematch, renew_rematch_offer, withdraw_rematch_offer
from games.play.seating import Entrant, add_randomness, create_game, join_game

__all__ = [
    "Entrant",
    "ForbiddenError",
    "OutOfDateError",
    "PlayError",
    "add_randomness",
    "beat",
    "call_off",
    "claim",
    "concede",
    "create_game",
    "join_game",
    "make_computer_move",
    "make_move",
    "offer_rematch",
    "overdue_games",
    "renew_rematch_offer",
    "settle",
    "withdraw_rematch_offer",
]
