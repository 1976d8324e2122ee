from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from games.chat import views
from games.chat.venues import Venue


def chat_patterns(find: Callable[[HttpRequest, str], Venue], parameter: str) -> list[URLPattern]:
    """Return a chat's routes. `find` gets that parameter of the address, and gives the venue or a 404."""

    def at_venue(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        def venue_view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            venue = find(request, arguments.pop(parameter))
            return view(request, venue, **arguments)

        return venue_view

    return [
        path("", at_venue(views.chat), name="chat"),
        path("mute/", at_venue(views.set_muted), {"muted": True}, name="mute"),
        path("unmute/", at_venue(views.set_muted), {"muted": False}, name="unmute"),
        path("<int:line_id>/block/", at_venue(views.object_to_line), {"how": "block"}, name="block"),
        path("<int:line_id>/report/", at_venue(views.object_to_line), {"how": "report"}, name="report"),
    ]
