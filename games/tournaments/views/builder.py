"""The deck builder, on a sealed pool."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext

from games.refusals import refusal_shown
from games.tournaments import progress
from games.tournaments.models import Entry, Tournament
from games.tournaments.sealed import building
from games.tournaments.sealed.summary import SealedSummary
from games.tournaments.views.common import visible_tournament
from oracion_site.web.errors import NotFoundError, error_response
from oracion_site.web.forms import form_action, form_page
from oracion_site.web.partials import is_partial


@form_page("deck")
def deck(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Show the player their pool, or their deck once that is locked. A POST changes the deck."""
    tournament = visible_tournament(request, tournament_id)
    entry = _own_entry(request, tournament)
    if request.method == "POST":
        return _change(request, entry)
    template = "builder" if entry.builds_until else "locked_deck"
    return render(request, f"tournaments/{template}.html", _context(entry))


@form_action("tournament")
def lock_in(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    with refusal_shown(request):
        building.lock_in(tournament.pk, _own_entry(request, tournament).user_id or 0)
        return redirect(tournament)
    return redirect("tournaments:deck", tournament.pk)


def _own_entry(request: HttpRequest, tournament: Tournament) -> Entry:
    own = tournament.entries.filter(user=request.user.pk or 0)
    if waiting := own.building().filter(pool=[]).first():  # The player was quicker than `progress`.
        progress.under_lock(tournament.pk, building.open_packs, waiting.pk)
    if not (entry := own.exclude(pool=[]).first()):
        raise NotFoundError(gettext("You have no packs in this tournament, or you are logged out."))
    return entry


def _change(request: HttpRequest, entry: Entry) -> HttpResponse:
    whose, problem = (entry.tournament_id, entry.user_id or 0), ""
    card_id = request.POST.get("add") or request.POST.get("remove", "")
    try:
        if "fill" in request.POST:
            building.fill_up(*whose)
        else:
            (building.add_card if "add" in request.POST else building.remove_card)(*whose, card_id)
    except building.LockedDeckError as error:
        return error_response(request, error.messages[0], 409)
    except ValidationError as error:
        problem = error.messages[0]
    entry.refresh_from_db(fields=["deck"])
    if is_partial(request):
        context = _context(entry) | {"problem": problem}
        return render(request, "tournaments/deck_changed.html", context, status=422 if problem else 200)
    if problem:
        messages.error(request, problem)
    return redirect(
        reverse("tournaments:deck", args=[entry.tournament_id], fragment=f"pool-{slugify(card_id)}")
    )


def _context(entry: Entry) -> dict[str, Any]:
    summary, change = SealedSummary(entry), reverse("tournaments:deck", args=[entry.tournament_id])
    return {
        "tournament": entry.tournament,
        "entry": entry,
        "summary": summary,
        "tiles": summary.tiles,
        "change": change,
    }
