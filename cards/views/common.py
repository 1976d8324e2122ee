"""What the views of cards and decks share."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from cards.forms import SearchForm
from cards.models import Deck
from cards.visitors import user_id

CARDS_A_PAGE = 60


def visible_deck(request: HttpRequest, pk: str) -> Deck:
    """Somebody else's private deck is not found, as if it did not exist."""
    return get_object_or_404(Deck.objects.visible_to(user_id(request)), pk=pk)


def own_deck(request: HttpRequest, pk: str) -> Deck:
    # Without the first condition, a visitor would own the starter decks.
    return get_object_or_404(Deck, owner__isnull=False, owner=user_id(request), pk=pk)


def is_owner(request: HttpRequest, deck: Deck) -> bool:
    return deck.owner_id is not None and deck.owner_id == user_id(request)


def search_context(request: HttpRequest, game: str | None = None) -> dict[str, Any]:
    form = SearchForm(request.GET.dict(), game)
    search = form.search()
    paginator = Paginator(search.results(), CARDS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    numbers = paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)
    return {"filters": form, "search": search, "page": page, "page_numbers": list(numbers)}
