"""Looking back at a game: its replay, and its review."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from cards.spec.games import GAME_NAMES
from games import tables
from games.models import Game, Seat
from games.play.history import moves_of
from games.play.snapshot import Snapshot
from games.views.table import fairness_of, pile_response, snapshot_for
from oracion_site.web.caching import uncached_page
from oracion_site.web.partials import is_partial


class _MomentForm(forms.Form):
    at = forms.IntegerField(min_value=0, required=False)
    view = forms.ChoiceField(choices=[(name, name) for name in tables.VIEWERS], required=False)


@uncached_page
def replay(request: HttpRequest, game_id: str) -> HttpResponse:
    game = snapshot_for(request, game_id)
    if not game.position:
        return redirect("games:table", game_id)
    reader, notice, status = _moment(request, game)
    table, log = tables.render_table(reader), tables.render_log(reader, reader.latest_moves())
    controls = reader.render_controls()
    if is_partial(request):
        return HttpResponse(f'{table}<ol id="log">{log}</ol>{"".join(controls.values())}', status=status)
    context = {"game": game, "reader": reader, "table": table, "log": log, "notice": notice, **controls}
    if game.shows_secrets():
        context["decks"] = tables.deck_lists(reader, list(Seat.objects.filter(game=game_id)))
    return render(request, "games/table/replay.html", context, status=status)


@uncached_page
def pile(request: HttpRequest, game_id: str, seat: int, name: str) -> HttpResponse:
    game = snapshot_for(request, game_id)
    if not game.position:
        raise Http404
    reader, notice, _ = _moment(request, game)
    if notice:
        raise PermissionDenied(notice)
    return pile_response(request, reader, seat, name)


@uncached_page
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    game = snapshot_for(request, game_id)
    if game.status != Game.Status.OVER:
        return redirect("games:table", game_id)
    reader = tables.Reader(game, game.seat_of(request.user.pk))
    context = {
        "game": game,
        "game_name": GAME_NAMES[game.kind],
        "reader": reader,
        "fairness": fairness_of(reader),
        **tables.review(reader, moves_of(game_id)),
    }
    return render(request, f"games/{game.kind}/review.html", context)


def _moment(request: HttpRequest, game: Snapshot) -> tuple[tables.Replay, str, int]:
    """The moment that the address asks for, or else the nearest that may be shown, a notice and a status."""
    seat, form = game.seat_of(request.user.pk), _MomentForm(request.GET)
    allowed, notice, status = tables.views_open_to(game, seat), "", 200
    if not form.is_valid():
        notice, status = gettext("This address names no move or no view of this game."), 404
    at, view = form.cleaned_data.get("at"), form.cleaned_data.get("view") or allowed[0]
    if view not in allowed:
        view, notice, status = allowed[0], gettext("Hidden cards are shown once the game is over."), 403
        if game.status == Game.Status.OVER:
            notice = gettext("Decks, hidden cards and the seed are shown once the tournament is over.")
    if at is None:
        at = 0 if game.status == Game.Status.OVER else game.move_count
    return tables.Replay(game, seat, at, view), notice, status
