"""The page where a card is made or changed."""

from collections.abc import Sequence

from django.contrib import messages
from django.contrib.admin.models import ADDITION, CHANGE
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards import catalogue
from cards.admin.card_form import CardForm, posted_cells
from cards.admin.confirming import digest
from cards.admin.glass_picker import picker_context
from cards.admin.pages import card_or_404, log, may, require, require_view, state_of, studio_page
from cards.catalogue.consequences import consequences
from cards.exchange.columns import cells_of
from cards.faces.pictures import subjects
from cards.models import Card, CardSet
from cards.spec.games import GAME_NAMES, VOCABULARIES
from cards.spec.validation import LONGEST_NAME

_UNFINISHED = {"_glass", "_live", "_refresh", "_remove"}  # Buttons that show the form again and save nothing.


def add(request: HttpRequest) -> HttpResponse:
    require(request, "add")
    if copied := request.GET.get("copy"):
        require_view(request)
        original = card_or_404(copied)
        name = f"{original.name_en[: LONGEST_NAME - 5]} copy"
        cells = _saved_cells(original) | {"id": "", "name_en": name, "name_cs": "", "name_fr": ""}
        return _edit(request, original.game, None, cells)
    game = request.GET.get("game") or request.POST.get("game")
    if game not in VOCABULARIES:
        games = [(game, name, VOCABULARIES[game].kinds) for game, name in GAME_NAMES.items()]
        return studio_page(request, "choose_kind.html", "What kind of card?", games=games)
    kind = request.GET.get("kind") or next(iter(VOCABULARIES[game].kinds))
    return _edit(request, game, None, {"kind": kind[:20], "rarity": "common"})


def change(request: HttpRequest, key: str) -> HttpResponse:
    require_view(request)
    if request.method == "POST":
        require(request, "change")
    card = card_or_404(key)
    return _edit(request, card.game, card, _saved_cells(card))


def _saved_cells(card: Card) -> dict[str, str]:
    return cells_of(card.latest.spec) | {"based_on": str(card.latest.number)} if card.latest else {}


def _edit(request: HttpRequest, game: str, card: Card | None, cells: dict[str, str]) -> HttpResponse:
    if request.method != "POST":
        return _page(request, CardForm(game, card, cells))
    final = not _UNFINISHED & request.POST.keys()
    form = CardForm(game, card, posted_cells(request), request.FILES.get("file"), final=final)
    if not (final and form.is_valid()):
        return _page(request, form)
    warnings = consequences(published=[form.entry]) if "_publish" in request.POST else []
    if warnings and request.POST.get("_publish") != digest(warnings):
        return _page(request, form, warnings)
    with transaction.atomic():
        _lock(card)
        # The form is checked again, since a colleague may have saved meanwhile.
        form = CardForm(game, card and card_or_404(str(card.pk)), form.cells, final=True)
        if form.is_valid():
            return _save(request, form)
    return _page(request, form)


def _lock(card: Card | None) -> None:
    """Make saves of one card take turns. A new card has no row yet, so new cards lock the sets."""
    rows = Card.objects.filter(pk=card.pk) if card else CardSet.objects.all()
    list(rows.select_for_update(no_key=True))


def _save(request: HttpRequest, form: CardForm) -> HttpResponse:
    publishing = "_publish" in request.POST
    if publishing:
        require(request, "change")
    card = catalogue.store(form.entry, request.user.pk)
    if not form.card or card.latest_id != form.card.latest_id:
        log(request, [card], "Saved a draft.", CHANGE if form.card else ADDITION)
    if publishing:
        catalogue.publish(card)
        log(request, [card], "Published.")
        messages.success(request, f"“{card.name_en}” is published: players can use it now.")
    elif card.has_draft:
        messages.success(
            request, f"“{card.name_en}” is saved as a draft. Players will not see it until it is published."
        )
    else:
        messages.success(request, f"“{card.name_en}” is as it was last published, so there is no draft.")
    return redirect("admin:cards_card_change", card.pk)


def _page(request: HttpRequest, form: CardForm, warnings: Sequence[str] = ()) -> HttpResponse:
    form.is_valid()
    card = form.card
    context: dict[str, object] = {
        "form": form,
        "card": card,
        "warnings": warnings,
        "confirmed": digest(warnings),
        "glass": picker_context(form.entry.picture, request.POST.get("_glass", "")),
        "unsaved": not card or card.newest != form.entry,
        "may_save": may(request, "change" if card else "add"),
    }
    if "_live" in request.POST:
        return render(request, "admin/cards/card/editor_parts.html", context)
    title = card.name_en if card else f"New card for {GAME_NAMES[form.game]}"
    # Half of all subjects repeat another in a skin tone. They can be typed, but would swamp the list.
    listed = [name for name in subjects() if "skin-tone" not in name]
    context |= {"subjects": listed, "vocabulary": VOCABULARIES[form.game]}
    return studio_page(request, "editor.html", title, state=card and state_of(card), **context)
