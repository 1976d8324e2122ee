from games.models.game import Game, Heartbeat, Move, Seat
from games.models.rating import Rating

__all__ = ["Game", "Heartbeat", "Move", "Rating", "Seat"]
