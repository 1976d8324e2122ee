from games.journeys.models.cast import Opponent, StartingDeck
from games.journeys.models.journey import DailyRoad, Find, Journey, Leg

__all__ = ["DailyRoad", "Find", "Journey", "Leg", "Opponent", "StartingDeck"]
