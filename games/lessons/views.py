from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from cards.models import CardVersion
from cards.sets import shipped_cards
from games import play
from games.lessons import LESSONS
from games.modes import LESSON
from oracion_site.web.forms import form_action
from oracion_site.web.visitors import ensure_user_id

_DECK_NAME = {"en": "First game", "cs": "První hra", "fr": "Première partie"}


@form_action("new-game")
def start_lesson(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in LESSONS:
        raise Http404
    pupils, computers = map(sorted, LESSONS[kind].decks)
    needed = {*pupils, *computers}
    pins = _as_shipped(kind, needed)
    if pins.keys() != needed:
        messages.error(request, gettext("This site does not have the cards that the guided game needs."))
        return redirect("cards:rules", kind)
    entrants = [
        play.Entrant(pupils, _DECK_NAME, ensure_user_id(request)),
        play.Entrant(computers, _DECK_NAME, computer="normal"),
    ]
    return redirect(play.create_game(kind, entrants, mode=LESSON, listed=False, cards=pins))


def _as_shipped(kind: str, card_ids: set[str]) -> dict[str, str]:
    """Find the versions that the lesson was written for, whatever staff have made of the cards since.

    A card that staff edited before an upgrade lacks this release's version, so its first one stands in.
    """
    shipped = shipped_cards(kind)
    versions = CardVersion.objects.filter(card__slug__in=card_ids).order_by("number")
    return {
        version.spec.id: str(version.pk)
        for version in versions
        if version.number == 1 or version.spec == shipped[version.spec.id]
    }
