from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.play.hurry import hurry_computer
from oracion_site.web.rate_limits import limited
from oracion_site.web.visitors import user_id


@require_POST
@limited("move")
def hurry(request: HttpRequest, game_id: str, move_count: int) -> HttpResponse:
    """Hears from a page that it has shown a move sooner than the computer allowed for."""
    hurry_computer(game_id, user_id(request), move_count)
    return HttpResponse(status=204)
