"""The home page and the listings."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards import decks
from cards.models import Card, Deck
from cards.spec.games import GAME_NAMES
from games.lobby import listings
from games.lobby.formats import format_for
from games.lobby.forms import QuickMatchForm
from games.models import Challenge, Game, Seat
from games.models.clocks import CLOCKS
from oracion_site.web.caching import uncached_page


@uncached_page
def home(request: HttpRequest) -> HttpResponse:
    starters = (
        Deck.objects.starters().filter(cover__status=Card.Status.PUBLISHED).select_related("cover__published")
    )
    covers = {
        kind: [deck.cover.published for deck in starters if deck.game == kind and deck.cover]
        for kind in GAME_NAMES
    }
    context = {**_in_progress(request.user.pk), "covers": covers, **_finding_a_game(request)}
    return render(request, "games/home.html", context)


@uncached_page
def own_games(request: HttpRequest) -> HttpResponse:
    return render(request, "games/own_games.html", _in_progress(request.user.pk))


@uncached_page
def live_games(request: HttpRequest) -> HttpResponse:
    return lobby_page(request)


def lobby_page(request: HttpRequest, refused: QuickMatchForm | None = None) -> HttpResponse:
    context = {
        "form": refused,
        "matches": listings.matches(),
        "kinds": GAME_NAMES,
        **_finding_a_game(request),
    }
    return render(request, "games/lobby/page.html", context, status=422 if refused else 200)


def _in_progress(viewer: int | None) -> dict[str, Any]:
    challenges = Challenge.objects.open().slow().filter(user=viewer) if viewer else []
    return {"own_games": _own_games(viewer), "own_challenges": challenges}


def _own_games(viewer: int | None) -> list[Game]:
    """Return the viewer's unfinished games, first those in which it is their turn."""
    if not viewer:
        return []
    seats = Seat.objects.filter(user=viewer, finished_at=None).values("game")
    games = Game.objects.unfinished().filter(pk__in=seats).for_listing().select_related("invitee")
    games = games.order_by("-created_at")

    def can_wait(game: Game) -> bool:
        return not any(seat.user_id == viewer and seat.index in game.to_move for seat in game.seats.all())

    return sorted(games[: listings.MOST_LISTED], key=can_wait)


def _finding_a_game(request: HttpRequest) -> dict[str, Any]:
    viewer = request.user.pk
    return {
        "offers": listings.open_to(viewer, listings.open_challenges()),
        "quick_decks": _standard_decks(viewer),
        "clocks": [(slug, clock.time // timedelta(minutes=1), clock) for slug, clock in CLOCKS.items()],
    }


def _standard_decks(viewer: int | None) -> list[tuple[str, str, list[Deck]]]:
    """List the decks by game, the viewer's first. For speed, starter decks are checked only when chosen."""
    stored = list(Deck.objects.offered_to(viewer))
    own = decks.with_cards(deck for deck in stored if deck.owner_id)
    rules = {kind: format_for(kind, rated=True) for kind in {deck.game for deck in own}}
    offered = [deck for deck in own if not decks.problems(deck, rules[deck.game])]
    offered += [deck for deck in stored if not deck.owner_id]
    return [
        (kind, name, [deck for deck in offered if deck.game == kind]) for kind, name in GAME_NAMES.items()
    ]
