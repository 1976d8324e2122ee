"""The pages around journeys: setting out, the daily scoreboards and the album."""

from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.spec.games import GAME_NAMES
from games.journeys import daily, travel
from games.journeys.album import album
from games.journeys.forms import NewJourneyForm
from games.journeys.models import DailyRoad, Journey, Opponent
from games.journeys.rules.difficulty import DIFFICULTIES
from games.refusals import refusal_shown
from oracion_site.web.caching import uncached_page
from oracion_site.web.forms import form_page
from oracion_site.web.visitors import ensure_user_id

MOST_SCORES = 50
MOST_FINISHED = 12
_FACES = 5


@uncached_page
def journeys(request: HttpRequest) -> HttpResponse:
    return _overview(request)


@form_page("new-game")
def new_journey(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("journeys:journeys")
    form = NewJourneyForm(request.POST)
    if not form.is_valid():
        return _overview(request, form)
    with refusal_shown(request):
        user_id, game = ensure_user_id(request), form.cleaned_data["game"]
        if form.cleaned_data["daily"]:
            return redirect(travel.set_out_daily(user_id, game, daily.today()))
        return redirect(travel.set_out(user_id, game, form.cleaned_data["difficulty"]))
    return _overview(request, form)


@uncached_page
def scoreboards(request: HttpRequest) -> HttpResponse:
    today = daily.today()
    try:
        day = date.fromisoformat(request.GET.get("day", str(today)))
    except ValueError:
        raise Http404 from None
    days = DailyRoad.objects.order_by("day").values_list("day", flat=True)
    context = {
        "day": day,
        "is_today": day == today,
        "earlier": days.filter(day__lt=day).last(),
        "later": day < today and (days.filter(day__gt=day).first() or today),
        "boards": [
            _daily(request, game, day) | {"scores": daily.scoreboard(game, day)[:MOST_SCORES]}
            for game in GAME_NAMES
        ],
    }
    return render(request, "journeys/scoreboards.html", context)


@uncached_page
def album_page(request: HttpRequest) -> HttpResponse:
    game = asked if (asked := request.GET.get("game", "")) in GAME_NAMES else next(iter(GAME_NAMES))
    sets = album(request.user.pk, game)
    shelves = [shelf for _, shelves in sets for shelf in shelves]
    context = {
        "kind": game,
        "games": GAME_NAMES,
        "sets": sets,
        "found": sum(shelf.found for shelf in shelves),
        "total": sum(len(shelf.cards) for shelf in shelves),
    }
    return render(request, "journeys/album.html", context)


def _overview(request: HttpRequest, refused: NewJourneyForm | None = None) -> HttpResponse:
    own = Journey.objects.of(request.user.pk).for_listing().order_by("-updated_at")
    context = {
        "form": refused,
        "finished": own.exclude(result="")[:MOST_FINISHED],
        "difficulties": DIFFICULTIES,
        "offers": [
            _daily(request, game, daily.today())
            | {
                "hardest": travel.hardest_open(request.user.pk, game),
                "faces": Opponent.objects.filter(game=game, in_use=True).order_by("-rank", "slug")[:_FACES],
            }
            for game in GAME_NAMES
        ],
    }
    return render(request, "journeys/overview.html", context, status=422 if refused else 200)


def _daily(request: HttpRequest, game: str, day: date) -> dict[str, Any]:
    attempts = Journey.objects.of(request.user.pk).for_listing().filter(game=game, day=day)
    attempt = attempts.filter(is_scored=True).first()
    return {
        "kind": game,
        "name": GAME_NAMES[game],
        "attempt": attempt,
        "place": attempt and daily.place_of(attempt),
    }
