"""The pages that show decks."""

import random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from cards.decks.summary import DeckSummary, summarise
from cards.models import CardVersion, Deck
from cards.spec.deck_shape import SHAPES
from cards.spec.games import GAME_NAMES
from cards.views.common import is_owner, search_context, visible_deck
from oracion_site.web.caching import uncached_page
from oracion_site.web.partials import is_partial

_CARDS_A_SHEET = 9


@uncached_page
def shelf(request: HttpRequest) -> HttpResponse:
    summaries = summarise(Deck.objects.offered_to(request.user.pk))
    own = [summary for summary in summaries if summary.deck.owner_id]
    own.sort(key=lambda summary: summary.deck.updated_at, reverse=True)
    starters = [
        (name, [summary for summary in summaries if summary.deck.game == game and not summary.deck.owner_id])
        for game, name in GAME_NAMES.items()
    ]
    return render(request, "decks/shelf.html", {"own": own, "starters": starters, "games": GAME_NAMES})


@uncached_page
def deck(request: HttpRequest, pk: str) -> HttpResponse:
    """Show the builder to the deck's owner, and its cards to anybody else who may see it."""
    summary = _summary(request, pk)
    context = {"deck": summary.deck, "summary": summary, "link": request.build_absolute_uri(request.path)}
    if not is_owner(request, summary.deck):
        return render(request, "decks/deck.html", context)
    pool = search_context(request, summary.deck.game)
    tiles = [(version, summary.counts.get(version.spec.id, 0), None) for version in pool["page"]]
    context |= {"tiles": tiles, "change": reverse("cards:change_deck", args=[pk])}
    return render(request, "decks/builder.html", context | pool)


@require_safe
@vary_on_headers("HX-Request")
def sample_draw(request: HttpRequest, pk: str) -> HttpResponse:
    summary = _summary(request, pk)
    drawn = random.sample(_copies(summary), min(summary.size, SHAPES[summary.deck.game].first_draw))
    template = "decks/drawn.html" if is_partial(request) else "decks/draw.html"
    return render(request, template, {"deck": summary.deck, "summary": summary, "drawn": drawn})


@require_safe
def print_sheet(request: HttpRequest, pk: str) -> HttpResponse:
    summary = _summary(request, pk)
    copies = _copies(summary)
    sheets = [copies[start : start + _CARDS_A_SHEET] for start in range(0, len(copies), _CARDS_A_SHEET)]
    return render(request, "decks/print.html", {"deck": summary.deck, "sheets": sheets})


def _summary(request: HttpRequest, pk: str) -> DeckSummary:
    return summarise([visible_deck(request, pk)])[0]


def _copies(summary: DeckSummary) -> list[CardVersion]:
    return [row.version for row in summary.rows for _ in range(row.count)]
