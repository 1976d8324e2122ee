from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.game_files.writing import write
from games.models import Game


@require_safe
def game_file(request: HttpRequest, game_id: str) -> HttpResponse:
    """A guided game has none, since its decks are stacked."""
    game = get_object_or_404(Game, pk=game_id, status=Game.Status.OVER, guided=False)
    if game.staff_only and not request.user.is_staff:
        raise Http404
    download = str(content_disposition_header(True, f"{game.kind}-{game.pk}.json"))
    return HttpResponse(write(game), "application/json", headers={"Content-Disposition": download})
