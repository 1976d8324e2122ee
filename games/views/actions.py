"""What a player does at the table. Each answers with the table as it then is."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST

from games import play, tables
from games.models import Game, Seat
from games.play.hurry import hurry_computer
from games.play.snapshot import Snapshot
from games.views.table import snapshot_for, table_page
from games.workers.computer import sight_of
from games.workers.search_pool import advise
from oracion_site.web.caching import uncached_page
from oracion_site.web.partials import is_partial, notice_html
from oracion_site.web.rate_limits import limited

logger = logging.getLogger(__name__)


class MoveForm(forms.Form):
    move = forms.CharField(max_length=200)
    moves_made = forms.IntegerField(min_value=0)


class KeepForm(forms.Form):
    keep = forms.CharField(max_length=200)
    moves_made = forms.IntegerField(min_value=0)


class StandingPassForm(forms.Form):
    move_count = forms.IntegerField(min_value=0)


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise play.PlayError(gettext("That is not a move."))
    return form.cleaned_data


def _action(act: Callable[[HttpRequest, str], Snapshot]) -> Callable[..., HttpResponse]:
    @require_POST
    @limited("move")
    @wraps(act)
    def view(request: HttpRequest, game_id: str) -> HttpResponse:
        try:
            snapshot = act(request, game_id)
        except Game.DoesNotExist:
            raise Http404 from None
        except play.PlayError as error:
            return _answer(request, snapshot_for(request, game_id), str(error), error.status)
        except DatabaseError:
            raise
        except Exception:  # H6
            logger.exception("An action failed in game %s", game_id)
            notice = gettext(
                "Something went wrong on our side, and nothing was changed. Try another move, or concede."
            )
            return _answer(request, snapshot_for(request, game_id), notice, 500)
        if is_partial(request):
            return _answer(request, snapshot)
        return redirect("games:table", snapshot.rematch or game_id)

    return view


@_action
def move(request: HttpRequest, game_id: str) -> Snapshot:
    return play.make_move(game_id, request.user.pk, **_cleaned(MoveForm(request.POST)))


@_action
def keep_and_end_turn(request: HttpRequest, game_id: str) -> Snapshot:
    posted = _cleaned(KeepForm(request.POST))
    return play.keep_and_end_turn(game_id, request.user.pk, posted["keep"], posted["moves_made"])


@_action
def start_standing_pass(request: HttpRequest, game_id: str) -> Snapshot:
    return play.start_standing_pass(game_id, request.user.pk, **_cleaned(StandingPassForm(request.POST)))


@_action
def stop_standing_pass(request: HttpRequest, game_id: str) -> Snapshot:
    return play.stop_standing_pass(game_id, request.user.pk)


@_action
def concede(request: HttpRequest, game_id: str) -> Snapshot:
    return play.concede(game_id, request.user.pk)


@_action
def call_off(request: HttpRequest, game_id: str) -> Snapshot:
    return play.call_off(game_id, request.user.pk)


@limited("new-game")
@_action
def rematch(request: HttpRequest, game_id: str) -> Snapshot:
    return play.offer_rematch(game_id, request.user.pk, by_page="by_page" in request.POST)


@_action
def withdraw_rematch(request: HttpRequest, game_id: str) -> Snapshot:
    return play.withdraw_rematch_offer(game_id, request.user.pk)


@uncached_page
def wait_for_rematch(request: HttpRequest, game_id: str) -> HttpResponse:
    """Keep the viewer's offer open. Their page asks every few seconds, by script or by reloading."""
    snapshot = snapshot_for(request, game_id)
    if (viewer := request.user.pk) and snapshot.is_offering_rematch(snapshot.seat_of(viewer)):
        play.renew_rematch_offer(game_id, viewer)
    if is_partial(request):
        return HttpResponse(status=204)
    return redirect("games:table", snapshot.rematch or game_id)


@_action
def randomness(request: HttpRequest, game_id: str) -> Snapshot:
    return play.add_randomness(game_id, request.user.pk, request.POST.get("randomness", ""))


@require_POST
@limited("hint")
def hint(request: HttpRequest, game_id: str) -> HttpResponse:
    """What `hard` would play, from the player's own view."""
    snapshot = snapshot_for(request, game_id)
    reader = tables.Reader(snapshot, snapshot.seat_of(request.user.pk))
    if not reader.may_ask_for_hint:
        return _answer(
            request, snapshot, gettext("Hints are for your turn, in a game against the computer."), 403
        )
    seat = Seat.objects.select_related("game").get(game=game_id, index=reader.seat or 0)
    if seat.index not in seat.game.to_move:  # The game has moved on since the snapshot.
        return _answer(request, snapshot_for(request, game_id), gettext("It is not your turn."), 409)
    sight = sight_of(seat)
    if not connection.in_atomic_block:
        connection.close()  # Moves may need PostgreSQL's pool while this waits for the search (H25).
    best, other, reason = async_to_sync(advise)(sight)
    return _answer(request, snapshot, tables.describe_hint(reader, best, other, reason), hint=best)


@require_POST
@limited("move")
def hurry(request: HttpRequest, game_id: str, move_count: int) -> HttpResponse:
    """Hears from a page that it has shown a move sooner than the computer allowed for."""
    hurry_computer(game_id, request.user.pk, move_count)
    return HttpResponse(status=204)


def _answer(
    request: HttpRequest, snapshot: Snapshot, notice: str = "", status: int = 200, hint: str = ""
) -> HttpResponse:
    if not is_partial(request):
        return table_page(request, snapshot, notice, status)
    html = tables.push_for(snapshot, snapshot.seat_of(request.user.pk), get_language(), None)
    if notice:
        html += notice_html(notice, hint)
    return HttpResponse(html, status=status)
