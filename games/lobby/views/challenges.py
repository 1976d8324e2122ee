"""Seeking an opponent, and accepting a seeker's challenge."""

from contextlib import suppress
from datetime import timedelta

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games import play
from games.lobby import challenges, listings
from games.lobby.formats import format_for
from games.lobby.forms import ChallengeForm, JoinForm, QuickMatchForm, computer_entrant
from games.lobby.views.lobby import lobby_page
from games.lobby.views.start import deck_choice, new_game_page
from games.models import Challenge
from games.refusals import refusal_shown
from oracion_site.web.forms import form_action, form_page, posted, render_form
from oracion_site.web.visitors import ensure_user_id, is_stale

COMPUTER_OFFERED_AFTER = timedelta(seconds=15)

_WITHDRAWN = "withdrawn_challenge"


@form_page("new-game")
def quick_match(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # A form's errors are shown here, so its language buttons lead here too.
        return redirect("games:live")
    form = QuickMatchForm(request.POST, request.user)
    return _seek(request, form) if form.is_valid() else lobby_page(request, form)


@form_page("new-game")
def new_challenge(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and not is_stale(request):  # A stale form is shown again, with its choices.
        return redirect("games:new")
    form = ChallengeForm(posted(request), request.user)
    return _seek(request, form) if form.is_valid() else new_game_page(request, form)


@form_page("new-game")
def challenge(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """Show a challenge's seeker the waiting page, and anyone else the form that accepts it."""
    viewer = request.user.pk
    found = Challenge.objects.select_related("user", "game").filter(pk=challenge_id).first()
    if found and found.game and viewer and found.game.seats.filter(user=viewer).exists():
        return redirect(found.game)
    if found and found.user_id == viewer:
        return _wait(request, found)
    if not found and request.session.get(_WITHDRAWN) == challenge_id:  # Its seeker has pressed Back.
        return redirect("games:live")
    if not (found and found.is_open_to(viewer)):
        return _closed(request, challenge_id)
    rated = found.is_rated_against(request.user)
    form = JoinForm(posted(request), request.user, found.kind, rated=rated)
    if form.is_valid():
        try:
            return redirect(challenges.accept(found.pk, form.entrant(ensure_user_id(request)), rated=rated))
        except play.PlayError:
            return _closed(request, challenge_id)
    choice = deck_choice(request, format_for(found.kind, rated=rated))
    return render_form(request, "games/lobby/accept.html", form, challenge=found, rated=rated, **choice)


@require_POST
def withdraw(request: HttpRequest, challenge_id: str) -> HttpResponse:
    if viewer := request.user.pk:
        challenges.withdraw(viewer, Q(pk=challenge_id))
        request.session[_WITHDRAWN] = challenge_id
    taken = _own(request, challenge_id)
    return redirect(taken or "games:live")


@form_action("new-game")
def play_computer(request: HttpRequest, challenge_id: str) -> HttpResponse:
    if not (own := _own(request, challenge_id)):
        return _closed(request, challenge_id)
    with refusal_shown(request), suppress(play.PlayError):  # Its page says why it has closed.
        return redirect(challenges.settle_for(own.pk, computer_entrant(own.kind)))
    return redirect(own)


def _seek(request: HttpRequest, form: QuickMatchForm | ChallengeForm) -> HttpResponse:
    sought = challenges.seek(form.cleaned_data["game"], form.entrant(ensure_user_id(request)), **form.terms())
    return redirect(sought.game or sought)


def _own(request: HttpRequest, challenge_id: str) -> Challenge | None:
    return Challenge.objects.filter(pk=challenge_id, user=request.user.pk or 0).first()


def _wait(request: HttpRequest, own: Challenge) -> HttpResponse:
    if own.is_slow and own.present_until <= timezone.now():
        return _closed(request, own.pk)
    if challenges.note_presence([own.pk]):  # Without JavaScript the page reloads, in place of a socket.
        challenges.withdraw(own.user_id, Q(pk=own.pk))
        reason = gettext(
            "Your deck is no longer legal, so your challenge was withdrawn. Choose another deck."
        )
        messages.error(request, reason)
        return redirect("games:live")
    until_offer = own.created_at + COMPUTER_OFFERED_AFTER - timezone.now()
    context = {
        "challenge": own,
        "offer_in_ms": max(until_offer // timedelta(milliseconds=1), 0),
        "offers": listings.open_to(own.user_id, listings.open_challenges()),
    }
    return render(request, "games/lobby/waiting.html", context)


def _closed(request: HttpRequest, challenge_id: str) -> HttpResponse:
    taken = Challenge.objects.filter(pk=challenge_id).exclude(game=None).select_related("game").first()
    context = {
        "game": taken and taken.game,
        "offers": listings.open_to(request.user.pk, listings.open_challenges()),
        "page_url": reverse("games:challenge", args=[challenge_id]),
    }
    return render(
        request, "games/lobby/closed.html", context, status=409 if request.method == "POST" else 410
    )
