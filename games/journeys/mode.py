from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext

from games.journeys import travel
from games.models import Game, Seat
from games.modes import Policy


class JourneyPolicy(Policy):
    """The traveller has the first seat, and the result moves their journey on."""

    has_rematch = False

    def way_back(self, game_id: str) -> tuple[str, str]:
        return reverse("journeys:after_game", args=[game_id]), gettext("Back to the journey")

    def on_result(self, game: Game, seats: Sequence[Seat]) -> None:
        travel.record_game(game.pk, seats[0].score or 0)


class DailyJourneyPolicy(JourneyPolicy):
    has_hints = False  # The scoreboard compares people.
