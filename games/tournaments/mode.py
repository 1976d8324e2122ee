from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext

from games.models import Game, Seat
from games.modes import Policy
from games.players.mode import RatedPolicy
from games.tournaments import matches
from games.tournaments.locking import changing
from games.tournaments.models import Match, Tournament


class TournamentPolicy(Policy):
    has_hints = False
    has_rematch = False

    def keeps_secrets(self, game_id: str) -> bool:
        return Tournament.objects.unfinished().filter(matches__games=game_id).exists()

    def way_back(self, game_id: str) -> tuple[str, str]:
        return reverse("tournaments:of_game", args=[game_id]), gettext("Back to the tournament")

    def on_result(self, game: Game, seats: Sequence[Seat]) -> None:
        its_match = Match.objects.filter(running_game=game)
        if tournament_id := its_match.values_list("tournament", flat=True).first():
            with changing(tournament_id) as tournament:
                if tournament.is_unfinished:
                    matches.count_game(tournament, its_match.get(), game, seats)


class RatedTournamentPolicy(TournamentPolicy):
    is_rated = True

    def on_result(self, game: Game, seats: Sequence[Seat]) -> None:
        """A game in which somebody never moved counts in the tournament, but not in the ratings (H22)."""
        if (rated := RatedPolicy()).has_result(seats):
            rated.on_result(game, seats)
        super().on_result(game, seats)
