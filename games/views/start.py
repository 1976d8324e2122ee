"""Choosing a game, and sitting down at it."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards import decks
from cards.models import Card, Deck
from cards.spec.games import GAME_NAMES
from cards.visitors import ensure_user_id, user_id
from games import play
from games.forms import JoinForm, NewGameForm, computer_entrant, format_for
from games.models import Game

_MOST_LISTED = 50


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    viewer = user_id(request)
    own = (
        Game.objects.unfinished().of(viewer).for_listing().order_by("-created_at")[:_MOST_LISTED]
        if viewer
        else []
    )
    starters = (
        Deck.objects.starters().filter(cover__status=Card.Status.PUBLISHED).select_related("cover__published")
    )
    covers = {
        kind: [deck.cover.published for deck in starters if deck.game == kind and deck.cover][:3]
        for kind in GAME_NAMES
    }
    return render(request, "games/home.html", {"own_games": own, "covers": covers})


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    form = NewGameForm(request.POST if posted else None, request.user)
    if form.is_valid():
        entrants = [form.entrant(ensure_user_id(request)), *form.opponents]
        return redirect(play.create_game(form.cleaned_data["game"], entrants, **form.terms()))
    asked = request.POST if posted else request.GET
    kind = asked.get("game", "") if asked.get("game") in GAME_NAMES else "oracion"
    context = {"form": form, "kind": kind, "games": GAME_NAMES, **_deck_choice(request, kind, rated=False)}
    return render(request, "games/new.html", context, status=422 if posted else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """A GET takes no seat, since chat programs fetch links to preview them."""
    game = get_object_or_404(Game.objects.for_listing(), invitation=code)
    if any(seat.user_id and seat.user_id == user_id(request) for seat in game.seats.all()):
        return redirect(game)
    posted = request.method == "POST"
    form = JoinForm(request.POST if posted else None, request.user, game.kind, rated=game.rated)
    status = 422 if posted else 200
    if form.is_valid():
        try:
            play.join_game(game.pk, form.entrant(ensure_user_id(request)))
        except play.PlayError as error:
            form.add_error(None, str(error))
            game.refresh_from_db(fields=["status"])
            status = error.status
        else:
            return redirect(game)
    context = {
        "game": game,
        "host": game.seats.all()[0],
        "form": form,
        **_deck_choice(request, game.kind, rated=game.rated),
    }
    return render(request, "games/invitation.html", context, status=status)


@require_safe
def live_games(request: HttpRequest) -> HttpResponse:
    games = Game.objects.live().for_listing().order_by("-created_at")[:_MOST_LISTED]
    return render(request, "games/live.html", {"games": games, "kinds": GAME_NAMES})


@require_POST
def exhibition(request: HttpRequest, kind: str) -> HttpResponse:
    """A game between two computers. Everyone who asks while it lasts watches the same one."""
    between_computers = Game.objects.live().filter(kind=kind, seats__index=0, seats__computer="normal")
    try:
        return redirect(
            between_computers.first() or play.create_game(kind, [computer_entrant(kind) for _ in range(2)])
        )
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("games:live")


def _deck_choice(request: HttpRequest, kind: str, *, rated: bool) -> dict[str, Any]:
    playable = decks.playable_decks(user_id(request), kind, format_for(kind, rated=rated))
    asked = request.POST.get("deck") or request.GET.get("deck")
    options = [(deck, _cover(deck)) for deck in playable]
    chosen = next((deck for deck in playable if deck.pk == asked), playable[0] if playable else None)
    return {"deck_options": options, "chosen_deck": chosen}


def _cover(deck: Deck) -> Any:
    versions = [version for version, _ in decks.contents(deck)]
    return next((version for version in versions if version.card_id == deck.cover_id), versions[0])
