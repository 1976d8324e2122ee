from collections.abc import Sequence

from openskill.models import PlackettLuce

from games.models import Rating, Seat

_MODEL = PlackettLuce(mu=Rating.START, sigma=Rating.DOUBT, beta=Rating.DOUBT / 2, tau=Rating.DOUBT / 100)


def rate(kind: str, seats: Sequence[Seat]) -> None:
    """Runs in the transaction that ends the game, and so exactly once."""
    if not all(seat.user and not seat.user.is_guest for seat in seats):
        return
    # Locked in the order of the users, so that two games between the same people cannot deadlock.
    seats = sorted(seats, key=lambda seat: seat.user_id or 0)
    ratings = [
        Rating.objects.select_for_update().get_or_create(user=seat.user, kind=kind)[0] for seat in seats
    ]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    results = _MODEL.rate(teams, scores=[seat.score or 0.0 for seat in seats])
    for seat, rating, (result,) in zip(seats, ratings, results, strict=True):
        seat.rating_change = round(result.mu) - rating.points
        rating.mu, rating.sigma, rating.games = result.mu, result.sigma, rating.games + 1
        rating.save()
