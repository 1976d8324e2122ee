from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.game_files.writing import write
from games.models import Game
from games.views.table import snapshot_for


@require_safe
def game_file(request: HttpRequest, game_id: str) -> HttpResponse:
    game = snapshot_for(request, game_id)
    if not (game.outcome and game.policy.has_fair_dice):
        raise Http404
    download = str(content_disposition_header(True, f"{game.kind}-{game.id}.json"))
    return HttpResponse(
        write(Game.objects.get(pk=game_id), game.outcome),
        "application/json",
        headers={"Content-Disposition": download},
    )
