from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cards.models import Card
from games import play
from games.lab.planning import trial_deck
from games.lobby.forms import computer_entrant
from games.modes import TRIAL, policy_of
from games.refusals import refusal_shown
from oracion_site.web.idempotency import idempotent
from oracion_site.web.visitors import ensure_user_id


@require_POST
@idempotent
@permission_required("cards.change_card", raise_exception=True)
def try_card(request: HttpRequest, slug: str) -> HttpResponse:
    """Start a staff-only game against the computer, with the card's newest version in a suitable deck."""
    card = get_object_or_404(Card.objects.select_related("latest").exclude(latest=None), slug=slug)
    assert card.latest
    with refusal_shown(request):
        deck = trial_deck(card.latest, policy_of(TRIAL).format(card.game))
        computer = computer_entrant(card.game)
        editor = play.Entrant(deck, {"en": card.name_en}, ensure_user_id(request))
        pins = {slug: str(card.latest.pk)}
        return redirect(play.create_game(card.game, [editor, computer], listed=False, mode=TRIAL, cards=pins))
    return redirect("admin:cards_card_change", card.pk)
