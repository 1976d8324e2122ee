"""What the views of cards and decks share."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext

from cards.decks.editing import no_such_deck
from cards.forms import SearchForm
from cards.models import Deck
from oracion_site.web.errors import NotFoundError

CARDS_A_PAGE = 60


def visible_deck(request: HttpRequest, pk: str) -> Deck:
    """Return a deck that the visitor may see. Another's private deck is treated as if it did not exist."""
    if deck := Deck.objects.visible_to(request.user.pk).filter(pk=pk).first():
        return deck
    if request.user.pk:
        raise no_such_deck()
    raise NotFoundError(gettext("This deck has been deleted, or it is private and you are not logged in."))


def own_deck(request: HttpRequest, pk: str) -> Deck:
    if not (owner := request.user.pk):
        raise NotFoundError(gettext("You are logged out. Log in to change your decks."))
    if deck := Deck.objects.filter(owner=owner, pk=pk).first():
        return deck
    raise no_such_deck()


def is_owner(request: HttpRequest, deck: Deck) -> bool:
    return deck.owner_id is not None and deck.owner_id == request.user.pk


def search_context(request: HttpRequest, game: str | None = None) -> dict[str, Any]:
    form = SearchForm(request.GET.dict(), game)
    search = form.search()
    paginator = Paginator(search.results(), CARDS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    numbers = paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)
    return {"filters": form, "search": search, "page": page, "page_numbers": list(numbers)}
