from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from cards.spec.games import GAME_NAMES
from games import play, tables
from games.coach import queue
from games.coach.mode import PRACTICE
from games.coach.models import Analysis
from games.coach.report import report
from games.engine.protocol import SEAT_NAMES
from games.models import Game, Seat
from games.play.history import moves_of
from games.refusals import refusal_shown
from games.views.table import snapshot_for
from oracion_site.web.errors import NotFoundError
from oracion_site.web.forms import form_action, form_page
from oracion_site.web.partials import is_partial
from oracion_site.web.visitors import ensure_user_id


@form_page("coach")
def coach(request: HttpRequest, game_id: str) -> HttpResponse:
    game, seat = snapshot_for(request, game_id), _own_seat(request, game_id)
    if request.method == "POST":
        with refusal_shown(request):
            queue.ask(seat, ensure_user_id(request))
        return redirect("games:coach", game_id)
    reader, analysis = tables.Reader(game, seat.index), Analysis.objects.filter(seat=seat).first()
    context = {"game": game, "game_name": GAME_NAMES[game.kind], "seat": seat, "analysis": analysis}
    if analysis and analysis.due_at:
        context["ahead"] = Analysis.objects.unfinished().filter(pk__lt=analysis.pk).count()
    elif analysis:
        context |= report(reader, analysis) | {"view": SEAT_NAMES[seat.index]}
    template = "analysis" if is_partial(request) else "page"
    return render(request, f"games/coach/{template}.html", context)


@form_action("new-game")
def try_again(request: HttpRequest, game_id: str, at: int) -> HttpResponse:
    """Start a practice game from the position after this move, with computers in the other seats."""
    own, game = _own_seat(request, game_id), snapshot_for(request, game_id)
    moves = moves_of(game_id)[at : at + 2]
    # H1: the position holds the other players' cards.
    if not game.shows_secrets() or len(moves) < 2 or moves[1].seat != own.index:
        raise Http404
    entrants = [
        play.Entrant(seat.deck, seat.deck_names, seat.user_id)
        if seat == own
        else play.Entrant(
            seat.deck,
            seat.deck_names,
            computer=seat.computer or "normal",
            character_names=seat.character_names,
            portrait=seat.portrait,
        )
        for seat in own.game.seats.all()
    ]
    terms = {"mode": PRACTICE, "listed": False, "cards": own.game.cards, "position": moves[0].position}
    return redirect(play.create_game(game.kind, entrants, **terms))


def _own_seat(request: HttpRequest, game_id: str) -> Seat:
    seats = Seat.objects.filter(game=game_id, game__status=Game.Status.OVER, user__isnull=False)
    if not (seat := seats.filter(user=request.user.pk).select_related("game").first()):
        raise NotFoundError(gettext("The coach is for the players of a game that is over."))
    return seat
