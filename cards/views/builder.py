"""The POSTs that make and change a player's decks."""

from collections.abc import Mapping

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext

from cards import decks
from cards.decks import editing
from cards.decks.summary import summarise
from cards.forms import NewDeckForm, RenameForm
from cards.models.base import LONGEST_NAME
from cards.views.common import own_deck, visible_deck
from oracion_site.web.forms import form_action
from oracion_site.web.partials import is_partial
from oracion_site.web.visitors import ensure_user_id


@form_action("deck")
def create(request: HttpRequest) -> HttpResponse:
    form = NewDeckForm(request.POST)
    if not form.is_valid():
        messages.error(request, gettext("Choose a game for the new deck."))
        return redirect("cards:decks")
    return _create(request, form.cleaned_data["game"], form.cleaned_data["name"], {})


@form_action("deck")
def copy(request: HttpRequest, pk: str) -> HttpResponse:
    original = visible_deck(request, pk)
    cards = {version.spec.id: count for version, count in decks.contents(original)}
    return _create(request, original.game, str(original), cards)


@form_action("deck")
def change_cards(request: HttpRequest, pk: str) -> HttpResponse:
    """Add or remove one copy of a card, and answer with the parts of the builder that this changes."""
    deck, problem = own_deck(request, pk), ""
    slug = (request.POST.get("add") or request.POST.get("remove", "")).replace("\0", "")
    try:
        (editing.add_card if "add" in request.POST else editing.remove_card)(deck, slug)
    except ValidationError as error:
        problem = error.messages[0]
    if is_partial(request):
        summary = summarise([deck])[0]
        context = {"deck": deck, "summary": summary, "problem": problem}
        return render(request, "decks/changed.html", context, status=422 if problem else 200)
    if problem:
        messages.error(request, problem)
    # Without JavaScript: back to the same search, and to the same card in it.
    return redirect(reverse("cards:deck", args=[pk], query=request.GET, fragment=f"pool-{slugify(slug)}"))


@form_action("deck")
def rename(request: HttpRequest, pk: str) -> HttpResponse:
    deck, form = own_deck(request, pk), RenameForm(request.POST)
    if form.is_valid():
        editing.rename(deck, form.cleaned_data["name"])
    else:
        messages.error(
            request, gettext("A deck’s name has 1 to %(limit)d characters.") % {"limit": LONGEST_NAME}
        )
    return redirect("cards:deck", pk)


@form_action("deck")
def share(request: HttpRequest, pk: str) -> HttpResponse:
    shared = request.POST.get("shared") == "on"
    editing.set_shared(own_deck(request, pk), shared=shared)
    if not shared:
        messages.success(request, gettext("The deck is private again. Its link works only for you."))
    return redirect("cards:deck", pk)


@form_action("deck")
def delete(request: HttpRequest, pk: str) -> HttpResponse:
    deck = own_deck(request, pk)
    editing.delete(deck)
    messages.success(request, gettext("Deleted “%(name)s”.") % {"name": deck})
    return redirect("cards:decks")


def _create(request: HttpRequest, game: str, name: str, cards: Mapping[str, int]) -> HttpResponse:
    try:
        deck = editing.create(ensure_user_id(request), game, name, cards)
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("cards:decks")
    return redirect("cards:deck", deck.pk)
