from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from games.people.inbox import inbox_of
from oracion_site.web.caching import uncached_page


@uncached_page
def inbox(request: HttpRequest) -> HttpResponse:
    return render(request, "people/inbox.html", {"items": inbox_of(request.user.pk)})


@uncached_page
def next_game(request: HttpRequest) -> HttpResponse:
    """Lead to what waits for the user. Going on from the game named in `after` visits each in turn."""
    items, left = inbox_of(request.user.pk), request.GET.get("after")
    at = next((index for index, item in enumerate(items) if item.game.pk == left), -1)
    if onward := items[at + 1 :] + items[: max(at, 0)]:
        return redirect(onward[0].url)
    messages.info(request, gettext("No other game waits for you."))
    return redirect("games:home")
