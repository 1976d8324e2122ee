"""The table's page, and the parts of it that load on request."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from cards.spec.games import GAME_NAMES
from games import tables
from games.engine.protocol import SEAT_NAMES, seat_named
from games.models import Game, Seat
from games.play import PlayError
from games.play.formats import check_still_legal
from games.play.history import moves_of
from games.play.queries import seats_at
from games.play.snapshot import Snapshot, read_snapshot
from oracion_site.web.caching import uncached_page
from oracion_site.web.partials import is_partial

_MOVES_IN_A_LOG_PAGE = 40


def snapshot_for(request: HttpRequest, game_id: str) -> Snapshot:
    snapshot = read_snapshot(game_id)
    if snapshot is None or not snapshot.policy.may_watch(request.user):
        raise Http404
    return snapshot


def table_page(request: HttpRequest, snapshot: Snapshot, notice: str = "", status: int = 200) -> HttpResponse:
    seat = snapshot.seat_of(request.user.pk)
    follows = seat_named(request.GET.get("seat"))
    reader = tables.Reader(snapshot, seat, follows)
    following = "" if follows is None else f"?seat={SEAT_NAMES[follows]}"
    page_url = reader.url + following  # A refused move is answered at an address that takes only a POST.
    context = {
        "following": following,
        "game": snapshot,
        "game_name": GAME_NAMES[snapshot.kind],
        "reader": reader,
        "table": tables.render_table(reader),
        "log": _log(reader, snapshot.move_count + 1),
        "notice": notice,
        "now": round(timezone.now().timestamp() * 1000),
        "clock_faces": tables.long_clock_faces(),
        "reloads_from": _reloads_from(reader, page_url),
        "page_url": page_url,
        **_fair_dice(reader),
    }
    if snapshot.status == Game.Status.WAITING and seat is not None:
        context |= _invitation(request, snapshot.id)
    return render(request, "games/table/page.html", context, status=status)


def _reloads_from(reader: tables.Reader, page_url: str) -> str | None:
    """The address that a page without JavaScript loads again and again while it waits."""
    if reader.game.is_offering_rematch(reader.seat):
        return reverse("games:wait_for_rematch", args=[reader.game.id])
    waits = not reader.is_to_move or reader.shortcuts.is_about_to_pass
    return page_url if reader.game.status in Game.UNFINISHED and waits else None


def _invitation(request: HttpRequest, game_id: str) -> dict[str, Any]:
    """The host's link, or whom they have challenged, or the reason why nobody could accept."""
    seats = seats_at(game_id)
    host = seats[0]
    try:
        check_still_legal(host.game, [seat.deck for seat in seats if seat.deck])
    except PlayError as error:
        return {"notice": str(error)}
    if host.game.invitee:
        return {"invitee": host.game.invitee}
    address = reverse("games:invitation", args=[host.game.invitation])
    return {"invitation": request.build_absolute_uri(address)}


@uncached_page
def table(request: HttpRequest, game_id: str) -> HttpResponse:
    return table_page(request, snapshot_for(request, game_id))


@uncached_page
def log(request: HttpRequest, game_id: str, before: int) -> HttpResponse:
    reader = _reader(request, game_id)
    return _part(request, reader, _log(reader, min(before, reader.game.move_count + 1)), is_log=True)


@uncached_page
def pile(request: HttpRequest, game_id: str, seat: int, name: str) -> HttpResponse:
    return pile_response(request, _reader(request, game_id), seat, name)


@uncached_page
def fairness(request: HttpRequest, game_id: str) -> HttpResponse:
    """An open table asks for this when its game begins and ends, so that the seed is in no push."""
    reader = _reader(request, game_id)
    context = {"game": reader.game, **_fair_dice(reader)}
    return _part(request, reader, render_to_string("games/table/fairness.html", context))


def _fair_dice(reader: tables.Reader) -> dict[str, Any]:
    game = reader.game
    owed = reader.seat is not None and game.seats[reader.seat].owes_randomness
    return {"fairness": fairness_of(reader), "came_too_late": owed and bool(game.recent)}


def fairness_of(reader: tables.Reader) -> dict[str, Any] | None:
    """What the dice can be checked with. H1: none of it before the end."""
    if not reader.game.shows_secrets() or not reader.game.policy.has_fair_dice:
        return None
    rows = list(Seat.objects.filter(game=reader.game.id).values_list("game__seed", "randomness"))
    randomness = [
        (reader.name(seat), row[1], reader.game.seats[seat].owes_randomness) for seat, row in enumerate(rows)
    ]
    return {"seed": rows[0][0], "randomness": randomness}


def pile_response(request: HttpRequest, reader: tables.Reader, seat: int, name: str) -> HttpResponse:
    if (html := tables.render_pile(reader, seat, name)) is None:
        raise Http404
    return _part(request, reader, html)


def _reader(request: HttpRequest, game_id: str) -> tables.Reader:
    snapshot = snapshot_for(request, game_id)
    return tables.Reader(snapshot, snapshot.seat_of(request.user.pk))


def _log(reader: tables.Reader, before: int) -> str:
    moves = moves_of(reader.game.id, before - _MOVES_IN_A_LOG_PAGE, before - 1)
    return tables.render_log(reader, [(move.number, move.events) for move in moves])


def _part(request: HttpRequest, reader: tables.Reader, html: str, *, is_log: bool = False) -> HttpResponse:
    """Without JavaScript a part is a page of its own."""
    if is_partial(request):
        return HttpResponse(html)
    return render(request, "games/table/part.html", {"game": reader.game, "part": html, "is_log": is_log})
