"""Choosing a game, and sitting down at it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext

from cards import decks
from cards.models import Deck, Format
from cards.spec.games import GAME_NAMES
from games import play
from games.engine import RULES
from games.lobby.formats import format_for, mode_for
from games.lobby.forms import ComputersForm, JoinForm, NewGameForm, computer_entrant
from games.models import Game
from games.modes import CASUAL
from games.refusals import cleaned, refusal_shown
from oracion_site.web.forms import form_action, form_page, posted, render_form
from oracion_site.web.visitors import ensure_user_id

_KEPT_CHOICES = ("deck", "players", "clock", "level", "character", "rated", "unlisted")


@form_page("new-game")
def new_game(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(posted(request), request.user)
    if form.is_valid():
        entrants = [form.entrant(ensure_user_id(request)), *form.opponents]
        terms = form.terms()
        mode = mode_for(rated=terms.pop("rated"))
        kind, players = form.cleaned_data["game"], form.cleaned_data["players"]
        return redirect(play.create_game(kind, entrants, players=players, mode=mode, **terms))
    return new_game_page(request, form)


def new_game_page(
    request: HttpRequest, form: NewGameForm, action: str = "", template: str = "games/new.html", **more: Any
) -> HttpResponse:
    """Show the form. Its choices are kept in the address, to survive a change of game or language."""
    action = action or reverse("games:new")
    asked = request.POST or request.GET
    kind = game if (game := asked.get("game", "")) in GAME_NAMES else next(iter(GAME_NAMES))
    form.initial = {name: asked.get(name) for name in _KEPT_CHOICES if name in asked}

    def address(game: str) -> str:
        return f"{action}?{urlencode({**form.initial, 'game': game})}"

    context = {
        **more,
        "action": action,
        "kind": kind,
        "seats_more": len(RULES[kind].SEATS) > 1,
        "games": [(slug, name, address(slug)) for slug, name in GAME_NAMES.items()],
        "page_url": address(kind),
        **deck_choice(request, format_for(kind, rated=False)),
    }
    return render_form(request, template, form, **context)


@form_page("new-game")
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """A GET takes no seat, since chat programs fetch links to preview them."""
    game = get_object_or_404(Game.objects.for_listing(), invitation=code)
    if any(seat.user_id and seat.user_id == request.user.pk for seat in game.seats.all()):
        return redirect(game)
    form = JoinForm(posted(request), request.user, game.kind, rated=game.policy.is_rated)
    status = 422 if form.is_bound else 200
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
        **deck_choice(request, format_for(game.kind, rated=game.policy.is_rated)),
    }
    return render(request, "games/invitation.html", context, status=status)


@form_action("new-game")
def seat_computers(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    with refusal_shown(request):
        level = cleaned(ComputersForm(request.POST))["level"] or "normal"
        computers = [computer_entrant(game.kind, level) for _ in game.seats.all()[1:]]
        play.seat_computers(game_id, request.user.pk, computers)
    return redirect(game)


@form_action("new-game")
def decline(request: HttpRequest, code: str) -> HttpResponse:
    game = get_object_or_404(Game, invitation=code)
    with refusal_shown(request):
        play.decline(game.pk, request.user.pk)
        messages.success(request, gettext("The challenge was declined."))
    return redirect("games:home")


@form_action("new-game")
def exhibition(request: HttpRequest, kind: str) -> HttpResponse:
    """Lead to a game between two computers. Everyone who asks while it lasts watches the same one."""
    casual = Game.objects.live().filter(kind=kind, mode=CASUAL)
    between_computers = casual.filter(seats__index=0, seats__computer="normal")
    with refusal_shown(request):
        return redirect(
            between_computers.first() or play.create_game(kind, [computer_entrant(kind) for _ in range(2)])
        )
    return redirect("games:live")


def deck_choice(request: HttpRequest, rules: Format) -> dict[str, Any]:
    playable = decks.playable_decks(request.user.pk, rules.game, rules)
    asked = request.POST.get("deck") or request.GET.get("deck")
    options = [(deck, _cover(deck)) for deck in playable]
    chosen = next((deck for deck in playable if deck.pk == asked), playable[0] if playable else None)
    return {"deck_options": options, "chosen_deck": chosen}


def _cover(deck: Deck) -> Any:
    versions = [version for version, _ in decks.contents(deck)]
    return next((version for version in versions if version.card_id == deck.cover_id), versions[0])
