"""Decks as text: import, export, and editing in place."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language, gettext, ngettext
from django.views.decorators.http import require_http_methods, require_safe

from cards.decks import editing, files
from cards.decks.wording import note_texts
from cards.forms import DeckListForm, tidy_name
from cards.models import Deck
from cards.spec.deck_list import MOST_CARDS, MOST_LINES, DeckList
from cards.spec.games import GAME_NAMES
from cards.views.common import own_deck, visible_deck
from oracion_site.web.forms import posted
from oracion_site.web.idempotency import idempotent
from oracion_site.web.rate_limits import limited
from oracion_site.web.visitors import ensure_user_id, is_stale, say_login_has_ended

_LIMITS = {"cards": MOST_CARDS, "lines": MOST_LINES, "size": files.LARGEST_FILE_KB}


@require_http_methods(["GET", "HEAD", "POST"])
@idempotent
@limited("deck-list")
def import_deck(request: HttpRequest) -> HttpResponse:
    form = _form(request, game=request.GET.get("game", next(iter(GAME_NAMES))))
    if is_stale(request):
        say_login_has_ended(request)
    elif form.is_valid():
        name = form.cleaned_data["name"] or tidy_name(form.deck_list.title)
        try:
            deck = editing.create(
                ensure_user_id(request), form.cleaned_data["game"], name, form.deck_list.cards
            )
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return _done(request, deck, form.deck_list)
    return _page(request, form)


@require_http_methods(["GET", "HEAD", "POST"])
@idempotent
@limited("deck-list")
def edit_as_text(request: HttpRequest, pk: str) -> HttpResponse:
    deck = own_deck(request, pk)
    form = _form(request, game=deck.game, text=files.export_text(deck, get_language() or "en"))
    form.fields["game"].disabled = True
    stored = deck.updated_at.isoformat()
    if request.POST.get("seen", stored) != stored:
        form.add_error(
            None,
            gettext(
                "This deck has changed since you opened the list. Send it again to replace its cards anyway."
            ),
        )
    if form.is_valid():
        editing.replace_cards(deck, form.deck_list.cards)
        return _done(request, deck, form.deck_list)
    return _page(request, form, deck)


@require_safe
def export(request: HttpRequest, pk: str) -> HttpResponse:
    deck = visible_deck(request, pk)
    disposition = content_disposition_header(True, f"{slugify(str(deck)) or 'deck'}.txt")
    headers = {"Content-Type": "text/plain; charset=utf-8", "Content-Disposition": disposition}
    return HttpResponse(files.export_text(deck), headers=headers)


def _form(request: HttpRequest, **initial: str) -> DeckListForm:
    return DeckListForm(posted(request), request.FILES or None, initial=initial, label_suffix="")


def _page(request: HttpRequest, form: DeckListForm, deck: Deck | None = None) -> HttpResponse:
    context = {"form": form, "deck": deck, "limits": _LIMITS}
    return render(request, "decks/import.html", context, status=422 if form.errors else 200)


def _done(request: HttpRequest, deck: Deck, deck_list: DeckList) -> HttpResponse:
    size = deck_list.cards.total()
    messages.success(
        request, ngettext("Read %(count)d card.", "Read %(count)d cards.", size) % {"count": size}
    )
    if deck_list.warnings:
        messages.warning(request, " ".join(note_texts(deck_list.warnings)))
    return redirect("cards:deck", deck.pk)
