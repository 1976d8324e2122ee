"""Profiles and the leaderboard. No query here reads more for a player with more games."""

from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.db.models import Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.spec.games import GAME_NAMES
from games.bots.levels import LEVELS
from games.models import Block, Game, Placing, Rating, Record, Seat
from games.models.rating import GAMES_TO_SETTLE
from games.tables.wording import signed

GAMES_A_PAGE = 20
MOST_RANKED = 50
_MOST_PROVISIONAL = 10


class _Played(NamedTuple):
    seat: Seat
    game: Game
    opponents: list[Seat]
    rating_change: str


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = account_named(username)
    if player.username != username:
        return redirect(player)
    seats = Seat.objects.filter(user=player)
    is_own = player.pk == request.user.pk
    page = _history(seats if is_own else seats.filter(listed=True), request.GET.get("before"))
    running = Game.objects.filter(
        pk__in=seats.filter(finished_at=None).values("game"), status=Game.Status.PLAYING
    )
    context = {
        "player": player,
        "is_own": is_own,
        "own_block": Block.objects.filter(user=request.user.pk or 0, blocked=player).first(),
        "standings": _standings(player.pk),
        "games": (running if is_own else running.live()).for_listing().order_by("-created_at")[:GAMES_A_PAGE],
        "history": page[:GAMES_A_PAGE],
        "older_than": page[GAMES_A_PAGE - 1].seat.pk if len(page) > GAMES_A_PAGE else None,
    }
    return render(request, "games/players/profile.html", context)


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    own = {rating.kind: rating for rating in Rating.objects.filter(user=request.user.pk or 0)}
    boards = [
        {
            "kind": kind,
            "name": name,
            "ranked": Rating.objects.best_first(kind)[:MOST_RANKED],
            "provisional": Rating.objects.best_first(kind, provisional=True)[:_MOST_PROVISIONAL],
            **_place(own.get(kind)),
        }
        for kind, name in GAME_NAMES.items()
    ]
    context = {"boards": boards, "games_to_settle": GAMES_TO_SETTLE}
    return render(request, "games/players/leaderboard.html", context)


def account_named(username: str) -> Any:
    users = get_user_model().objects
    try:
        player = users.get_by_natural_key(username) if username.isprintable() else None
    except users.model.DoesNotExist:
        player = None
    if not (player and player.is_active):
        raise Http404
    return player


def _history(seats: QuerySet[Seat], before: str | None) -> list[_Played]:
    """Return a page of games and one more. It starts from a seat, as an offset would read all before it."""
    seats = seats.filter(finished_at__isnull=False)
    if before:
        is_id = before.isascii() and before.isdigit() and len(before) < 19
        if not (is_id and (last := seats.filter(pk=int(before)).first())):
            raise Http404
        seats = seats.filter(finished_at__lte=last.finished_at)
        seats = seats.exclude(finished_at=last.finished_at, pk__lte=last.pk)
    page = seats.order_by("-finished_at", "pk").prefetch_related(Prefetch("game", Game.objects.for_listing()))
    return [
        _Played(
            seat,
            seat.game,
            [other for other in seat.game.seats.all() if other != seat],
            "" if seat.rating_change is None else signed(seat.rating_change),
        )
        for seat in page[: GAMES_A_PAGE + 1]
    ]


def _standings(player_id: int) -> list[dict[str, Any]]:
    ratings = {rating.kind: rating for rating in Rating.objects.filter(user=player_id)}
    records = sorted(
        Record.objects.filter(user=player_id), key=lambda record: ("", *LEVELS).index(record.level)
    )
    placings = list(Placing.objects.filter(user=player_id))
    return [
        {
            "kind": kind,
            "name": name,
            "placings": _by_table([placing for placing in placings if placing.kind == kind]),
            "records": [record for record in records if record.kind == kind],
            **_place(ratings.get(kind)),
        }
        for kind, name in GAME_NAMES.items()
    ]


def _by_table(placings: list[Placing]) -> list[tuple[int, list[int]]]:
    """Return each size of table that was played at, with how often the player came in each place."""
    games = {(placing.players, placing.place): placing.games for placing in placings}
    sizes = sorted({placing.players for placing in placings})
    return [(size, [games.get((size, place + 1), 0) for place in range(size)]) for size in sizes]


def _place(rating: Rating | None) -> dict[str, Any]:
    if rating is None:
        return {}
    if rating.is_provisional:
        return {"rating": rating, "games_to_go": GAMES_TO_SETTLE - rating.games}
    ahead = Rating.objects.best_first(rating.kind).filter(mu__gte=rating.mu)
    return {"rating": rating, "place": ahead.exclude(mu=rating.mu, pk__gte=rating.pk).count() + 1}
