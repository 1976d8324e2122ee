from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from cards.models import Card, CardSet, Deck, DeckEntry, Format
from cards.spec.deck_shape import average_roll
from cards.spec.games import GAME_NAMES
from cards.text import glossary
from cards.views.common import search_context
from oracion_site.web.partials import is_partial


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    return render(request, "cards/gallery.html", search_context(request))


@require_safe
@vary_on_headers("HX-Request")
def card(request: HttpRequest, slug: str) -> HttpResponse:
    """Show a card. A retired one keeps its page, since old decks and replays lead to it."""
    shown = Card.objects.exclude(status=Card.Status.DRAFT).select_related("published")
    found = get_object_or_404(shown, slug=slug)
    if not (version := found.published):
        raise Http404
    context = {
        "version": version,
        "card": version.spec,
        "retired": found.status == Card.Status.RETIRED,
        "game_name": GAME_NAMES[version.spec.game],
        "average_roll": average_roll(version.spec),
        "card_set": CardSet.objects.filter(slug=version.spec.set).first(),
        "banned_in": Format.objects.filter(banned=found),
    }
    if is_partial(request):
        return render(request, "cards/close_up.html", context)
    # Not other players' shared decks: only those who were given the link may know of them.
    offered = Deck.objects.offered_to(request.user.pk)
    uses = DeckEntry.objects.filter(deck__in=offered, card=found).select_related("deck").order_by("deck")
    return render(request, "cards/card.html", context | {"uses": uses})


@require_safe
def keywords(request: HttpRequest) -> HttpResponse:
    games = [(game, name, glossary(game)) for game, name in GAME_NAMES.items()]
    return render(request, "cards/keywords.html", {"games": games})
