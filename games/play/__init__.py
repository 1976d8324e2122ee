"""The only writer of games. Each function locks, checks, applies, commits, and then announces."""

from games.play.deadlines import beat, claim, overdue_games, settle
from games.play.endings import annul, decline
from games.play.errors import ForbiddenError, OutOfDateError, PlayError
from games.play.leaving import call_off, concede
from games.play.moves import make_computer_move, make_move
from games.play.rematch import offer_rematch, renew_rematch_offer, withdraw_rematch_offer
from games.play.seating import Entrant, add_randomness, create_game, join_game, seat_computers
from games.play.shortcuts import (
    keep_and_end_turn,
    make_standing_pass,
    start_standing_pass,
    stop_standing_pass,
)

__all__ = [
    "Entrant",
    "ForbiddenError",
    "OutOfDateError",
    "PlayError",
    "add_randomness",
    "annul",
    "beat",
    "call_off",
    "claim",
    "concede",
    "create_game",
    "decline",
    "join_game",
    "keep_and_end_turn",
    "make_computer_move",
    "make_move",
    "make_standing_pass",
    "offer_rematch",
    "overdue_games",
    "renew_rematch_offer",
    "seat_computers",
    "settle",
    "start_standing_pass",
    "stop_standing_pass",
    "withdraw_rematch_offer",
]
