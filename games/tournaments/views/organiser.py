"""The organisers' page, and their POSTs."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from cards import decks
from games.play import Entrant
from games.refusals import cleaned, refusal_shown
from games.tournaments import organising
from games.tournaments.board import Board
from games.tournaments.forms import ComputersForm, PlayerForm, ResultForm, StartForm
from games.tournaments.models import Entry, Tournament
from games.tournaments.views.common import only_for_organisers, visible_tournament
from oracion_site.web.caching import uncached_page
from oracion_site.web.forms import form_action


def _organised(request: HttpRequest, tournament_id: str) -> Tournament:
    tournament = visible_tournament(request, tournament_id)
    if request.user.pk not in tournament.organisers():
        raise only_for_organisers()
    return tournament


@uncached_page
def manage(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    board = Board(tournament)
    size = max(board.status.players // 2 * 2 + 2, 4)  # With an even number nobody has a bye.
    context = {
        "tournament": tournament,
        "board": board,
        "computers": ComputersForm(initial={"size": size}, label_suffix=""),
        "players": [
            (pk, board.names[pk], board.note_on(entry), entry.state == Entry.State.REMOVED)
            for pk, entry in board.entries.items()
        ],
    }
    return render(request, "tournaments/manage.html", context)


@form_action("tournament")
def start(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with refusal_shown(request):
        number = cleaned(StartForm(request.POST))["round"]
        organising.start(tournament.pk, number and number - 1)
    return redirect(tournament)


@form_action("tournament")
def apply(request: HttpRequest, tournament_id: str, change: Callable[[str], None]) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with refusal_shown(request):
        change(tournament.pk)
    return redirect(tournament)


@form_action("tournament")
def add_computers(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with refusal_shown(request):
        data = cleaned(ComputersForm(request.POST))
        starters = map(Entrant.bringing, decks.playable_decks(None, tournament.kind, tournament.deck_rules))
        organising.add_computers(tournament.pk, data["level"], data["size"], list(starters))
        return redirect(tournament)
    return redirect("tournaments:manage", tournament.pk)


@form_action("tournament")
def change_player(
    request: HttpRequest, tournament_id: str, change: Callable[[str, int], None]
) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with refusal_shown(request):
        change(tournament.pk, cleaned(PlayerForm(request.POST))["player"])
    return redirect("tournaments:manage", tournament.pk)


@form_action("tournament")
def correct(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with refusal_shown(request):
        data = cleaned(ResultForm(request.POST))
        organising.correct(tournament.pk, data["match"], *data["result"])
        messages.success(request, gettext("The result is saved."))
    return redirect(tournament)
