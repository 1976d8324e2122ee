from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext

from games.chat.venues import TOURNAMENT, Venue
from games.tournaments.locking import no_such_tournament
from games.tournaments.models import Tournament


def visible_tournament(request: HttpRequest, tournament_id: str) -> Tournament:
    tournament = Tournament.objects.select_related("club", "format").filter(pk=tournament_id).first()
    if not (tournament and tournament.is_visible_to(request.user.pk)):
        raise no_such_tournament()
    return tournament


def only_for_organisers() -> PermissionDenied:
    return PermissionDenied(gettext("Only an organiser can do that. Are you logged in?"))


def venue(request: HttpRequest, tournament_id: str) -> Venue:
    return Venue(TOURNAMENT, visible_tournament(request, tournament_id).pk)
