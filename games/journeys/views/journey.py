"""One journey's pages and posts. Only its traveller may see them."""

import re
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import play
from games.journeys import travel
from games.journeys.models import Journey
from games.journeys.views.scene import Scene
from games.refusals import refusal_shown
from oracion_site.web.caching import uncached_page
from oracion_site.web.forms import form_action, form_page
from oracion_site.web.partials import is_partial
from oracion_site.web.rate_limits import count_request

# A button's value starts with the number of steps taken, so that a stale page changes nothing (H19).
_CHOICE = re.compile(r"(?:([0-9]{1,9}):)?(.*)", re.DOTALL)


@form_page("journey")
def journey_page(request: HttpRequest, journey_id: str) -> HttpResponse:
    if request.method != "POST":
        scene = Scene(_own(request, journey_id))
        return render(request, "journeys/journey.html", {"scene": scene, "journey": scene.journey})
    [(steps, choice), *_] = _CHOICE.findall(request.POST.get("choice", ""))
    if choice == "play":
        count_request(request, "new-game")
    adds_randomness = "adds_randomness" in request.POST
    try:
        return redirect(
            travel.take_step(
                journey_id, request.user.pk, int(steps or -1), choice, adds_randomness=adds_randomness
            )
        )
    except play.PlayError as error:
        messages.warning(request, str(error))
        return redirect("journeys:journey", journey_id)


@uncached_page
def opponent(request: HttpRequest, journey_id: str, number: int) -> HttpResponse:
    scene = Scene(_own(request, journey_id))
    if not 1 <= number <= len(scene.stations):
        raise Http404
    return _sheet(request, scene, "journeys/opponent_sheet.html", met=scene.stations[number - 1])


@require_safe
def card(request: HttpRequest, journey_id: str, slug: str) -> HttpResponse:
    """Show a card as the journey pinned it. Every card is pinned, so this tells nothing of packs to come."""
    scene = Scene(_own(request, journey_id))
    if slug not in scene.versions:
        raise Http404
    return _sheet(request, scene, "journeys/card_sheet.html", version=scene.versions[slug])


@require_safe
def after_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Lead the traveller from a table to its journey, and a spectator to where they can begin their own."""
    journey = Journey.objects.of(request.user.pk).for_listing().filter(legs=game_id).first()
    return redirect(journey or "journeys:journeys")


@form_action("journey")
def give_up(request: HttpRequest, journey_id: str) -> HttpResponse:
    travel.give_up(journey_id, request.user.pk)
    return redirect("journeys:journey", journey_id)


@form_action("deck")
def save_deck(request: HttpRequest, journey_id: str) -> HttpResponse:
    with refusal_shown(request):
        return redirect("cards:deck", travel.save_deck(journey_id, request.user.pk).pk)
    return redirect("journeys:journey", journey_id)


def _own(request: HttpRequest, journey_id: str) -> Journey:
    if not (journey := Journey.objects.of(request.user.pk).filter(pk=journey_id).first()):
        raise travel.no_such_journey()
    return journey


def _sheet(request: HttpRequest, scene: Scene, part: str, **context: Any) -> HttpResponse:
    template = part if is_partial(request) else "journeys/sheet_page.html"
    return render(request, template, {"journey": scene.journey, "part": part, **context})
