from collections.abc import Sequence

from openskill.models import PlackettLuce

from cards.models import Format
from games.models import Game, Rating, Seat
from games.modes import Policy

_MODEL = PlackettLuce(mu=Rating.START, sigma=Rating.DOUBT, beta=Rating.DOUBT / 2, tau=Rating.DOUBT / 100)


class RatedPolicy(Policy):
    format_slug = Format.STANDARD
    is_rated = True

    def has_result(self, seats: Sequence[Seat]) -> bool:
        """A player who never moved may not have known that the game had begun (H22)."""
        return all(seat.moves_made for seat in seats)

    def on_result(self, game: Game, seats: Sequence[Seat]) -> None:
        if all(seat.user and not seat.user.is_guest for seat in seats):
            _rate(game.kind, seats)


def _rate(kind: str, seats: Sequence[Seat]) -> None:
    # Locked in the order of the users, so that two games between the same people cannot deadlock.
    seats = sorted(seats, key=lambda seat: seat.user_id or 0)
    ratings = [
        Rating.objects.select_for_update().get_or_create(user=seat.user, kind=kind)[0] for seat in seats
    ]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    results = _MODEL.rate(teams, ranks=[seat.place or 0 for seat in seats])
    for seat, rating, (result,) in zip(seats, ratings, results, strict=True):
        seat.rating_change = round(result.mu) - rating.points
        rating.mu, rating.sigma, rating.games = result.mu, result.sigma, rating.games + 1
        rating.save()
