from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static

from games.live.outage_notice import database_works
from oracion_site.web.caching import uncached_page


@uncached_page
def health(request: HttpRequest) -> HttpResponse:
    if database_works():
        return HttpResponse("ok\n", content_type="text/plain")
    text = "The database does not answer, or cannot be written to.\n"
    return HttpResponse(text, status=503, content_type="text/plain")


@uncached_page
def moved_static_file(request: HttpRequest, name: str) -> HttpResponse:
    """Lead a page that was opened before an upgrade to the present version of a file."""
    if request.path.startswith(static("")):
        raise Http404
    return redirect(static(name))
