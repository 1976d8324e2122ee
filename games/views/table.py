"""The table's page, and the parts of it that load on request."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.partials import is_partial
from cards.spec.games import GAME_NAMES
from cards.visitors import user_id
from games import tables
from games.models import Game, Move, Seat
from games.snapshot import Snapshot, read_snapshot

_MOVES_IN_A_LOG_PAGE = 40


def snapshot_for(request: HttpRequest, game_id: str) -> Snapshot:
    snapshot = read_snapshot(game_id)
    if snapshot is None or (snapshot.staff_only and not request.user.is_staff):
        raise Http404
    return snapshot


def table_page(request: HttpRequest, snapshot: Snapshot, notice: str = "", status: int = 200) -> HttpResponse:
    seat = snapshot.seat_of(user_id(request))
    reader = tables.Reader(snapshot, seat)
    context = {
        "game": snapshot,
        "game_name": GAME_NAMES[snapshot.kind],
        "reader": reader,
        "table": tables.render_table(reader),
        "log": _log(reader, snapshot.move_count + 1),
        "notice": notice,
        "now": round(timezone.now().timestamp() * 1000),
        "clock_faces": tables.long_clock_faces(),
        "fairness": fairness_of(reader),
        "waits": snapshot.status in Game.UNFINISHED and seat not in snapshot.to_move,
    }
    if snapshot.status == Game.Status.WAITING and seat is not None:
        code = Game.objects.values_list("invitation", flat=True).get(pk=snapshot.id)
        context["invitation"] = request.build_absolute_uri(reverse("games:invitation", args=[code]))
    return render(request, "games/table/page.html", context, status=status)


@require_safe
@never_cache
def table(request: HttpRequest, game_id: str) -> HttpResponse:
    return table_page(request, snapshot_for(request, game_id))


@require_safe
@never_cache
def log(request: HttpRequest, game_id: str, before: int) -> HttpResponse:
    reader = _reader(request, game_id)
    return _part(request, reader, _log(reader, min(before, reader.game.move_count + 1)), is_log=True)


@require_safe
@never_cache
def pile(request: HttpRequest, game_id: str, seat: int, name: str) -> HttpResponse:
    return pile_response(request, _reader(request, game_id), seat, name)


@require_safe
@never_cache
def fairness(request: HttpRequest, game_id: str) -> HttpResponse:
    """An open table asks for this when its game ends, so that the seed is in no push."""
    reader = _reader(request, game_id)
    context = {"game": reader.game, "fairness": fairness_of(reader)}
    return _part(request, reader, render_to_string("games/table/fairness.html", context))


def fairness_of(reader: tables.Reader) -> dict[str, Any] | None:
    """What the dice can be checked with. H1: none of it before the end."""
    if reader.game.status != Game.Status.OVER or reader.game.guided:
        return None
    rows = list(Seat.objects.filter(game=reader.game.id).values_list("game__seed", "randomness"))
    return {"seed": rows[0][0], "randomness": [(reader.name(seat), row[1]) for seat, row in enumerate(rows)]}


def pile_response(request: HttpRequest, reader: tables.Reader, seat: int, name: str) -> HttpResponse:
    if (html := tables.render_pile(reader, seat, name)) is None:
        raise Http404
    return _part(request, reader, html)


def _reader(request: HttpRequest, game_id: str) -> tables.Reader:
    snapshot = snapshot_for(request, game_id)
    return tables.Reader(snapshot, snapshot.seat_of(user_id(request)))


def _log(reader: tables.Reader, before: int) -> str:
    moves = Move.objects.filter(
        game=reader.game.id, number__range=(before - _MOVES_IN_A_LOG_PAGE, before - 1)
    )
    return tables.render_log(reader, list(moves.values_list("number", "events")))


def _part(request: HttpRequest, reader: tables.Reader, html: str, *, is_log: bool = False) -> HttpResponse:
    """Without JavaScript a part is a page of its own."""
    if is_partial(request):
        return HttpResponse(html)
    return render(request, "games/table/part.html", {"game": reader.game, "part": html, "is_log": is_log})
