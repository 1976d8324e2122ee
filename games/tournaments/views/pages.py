"""What anybody who may see a tournament can open and do."""

import io
from collections.abc import Callable
from typing import Any

import segno
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.chat.venues import TOURNAMENT, Venue
from games.lobby.views.start import deck_choice
from games.refusals import refusal_added_to
from games.tournaments import entries, export, organising
from games.tournaments.board import Board
from games.tournaments.forms import EntryForm, TournamentForm
from games.tournaments.locking import no_such_tournament
from games.tournaments.models import Entry, Match, Tournament
from games.tournaments.views.common import visible_tournament
from oracion_site.web.caching import uncached_page
from oracion_site.web.errors import NotFoundError
from oracion_site.web.forms import form_action, form_page, posted, render_form
from oracion_site.web.visitors import ensure_user_id, say_login_has_ended

MOST_LISTED = 50


@uncached_page
def index(request: HttpRequest) -> HttpResponse:
    user = request.user.pk or 0
    entered = Entry.objects.filter(user=user).values("tournament")
    clubs = Tournament.objects.filter(club__memberships__user=user).values("pk")
    own = Q(pk__in=entered, club=None) | Q(organiser=user, club=None) | Q(pk__in=clubs)
    tournaments = Tournament.objects.for_listing()
    context = {
        "own": tournaments.filter(own)[:MOST_LISTED],
        "listed": tournaments.unfinished().filter(listed=True).exclude(own)[:MOST_LISTED],
    }
    return render(request, "tournaments/index.html", context)


@form_page("new-game")
def new(request: HttpRequest) -> HttpResponse:
    return new_tournament(request)


def new_tournament(request: HttpRequest, **of_club: Any) -> HttpResponse:
    """Show or take the form. A club's page passes the terms that make the tournament its own."""
    form = TournamentForm(posted(request), label_suffix="")
    if of_club:
        form.fields["listed"].disabled = True
    if form.is_valid():
        with refusal_added_to(form):
            return redirect(organising.create(ensure_user_id(request), **form.terms(), **of_club))
    return render_form(request, "tournaments/new.html", form, **of_club)


@uncached_page
def page(request: HttpRequest, tournament_id: str, template: str = "page") -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    board = Board(tournament, with_scores=True)
    context = {
        "tournament": tournament,
        "board": board,
        "status": board.status,
        "own": board.own(request.user.pk),
        "venue": Venue(TOURNAMENT, tournament.pk),
        "link": request.build_absolute_uri(tournament.get_absolute_url()),
    }
    return render(request, f"tournaments/{template}.html", context)


@uncached_page
def round_page(request: HttpRequest, tournament_id: str, number: int) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    if not 1 <= number <= tournament.round:
        raise NotFoundError(gettext("This round has not been paired."))
    board = Board(tournament, number, with_scores=True)
    context = {"tournament": tournament, "board": board, "is_organiser": request.user.pk in board.organisers}
    return render(request, "tournaments/round.html", context)


@form_page("tournament")
def join(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    form = EntryForm(posted(request), request.user, tournament)
    form.initial = {"nickname": getattr(request.user, "nickname", "")}
    if form.is_valid():
        with refusal_added_to(form):
            entries.join(tournament.pk, user := ensure_user_id(request), form.brought())
            form.save_nickname(user)
            if tournament.status == Tournament.Status.OPEN and form.brought():
                messages.success(
                    request, gettext("You have entered with “%(deck)s”.") % {"deck": form.chosen_deck}
                )
            return redirect(tournament)
    choice = deck_choice(request, tournament.deck_rules) if form.needs_deck else {}
    return render_form(request, "tournaments/join.html", form, tournament=tournament, **choice)


@form_action("tournament")
def withdraw(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    if user := request.user.pk:
        entries.withdraw(tournament.pk, user)
    else:
        say_login_has_ended(request)
    return redirect(tournament)


@uncached_page
def spreadsheet(request: HttpRequest, tournament_id: str, rows: Callable[[Board], Any]) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    response = HttpResponse(export.as_csv(rows(Board(tournament))), content_type="text/csv; charset=utf-8")
    name = f"{slugify(tournament.name) or 'tournament'}-{request.path.rpartition('/')[2]}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@require_safe
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return qr_response(request, visible_tournament(request, tournament_id).get_absolute_url())


def qr_response(request: HttpRequest, path: str) -> HttpResponse:
    file = io.BytesIO()
    segno.make_qr(request.build_absolute_uri(path)).save(file, kind="svg", light="white", omitsize=True)
    return HttpResponse(file.getvalue(), content_type="image/svg+xml")


@require_safe
def of_game(request: HttpRequest, game_id: str) -> HttpResponse:
    if not (match := Match.objects.filter(games=game_id).first()):
        raise no_such_tournament()
    return redirect(visible_tournament(request, match.tournament_id))
