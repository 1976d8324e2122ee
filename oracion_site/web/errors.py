"""Error pages: a 404 that can name what is gone, and the answer to a request that cannot be taken now."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from oracion_site.web.partials import is_partial, notice_html


class NotFoundError(Http404):
    """A 404 whose message is written for the reader, unlike those that Django raises."""


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) if isinstance(exception, NotFoundError) else ""
    return render(request, "404.html", {"reason": reason}, status=404)


def error_response(
    request: HttpRequest, text: str, status: int, *, retry_after: int | None = None
) -> HttpResponse:
    """Return an error page, or for a script the notice that it shows. This makes no query."""
    if is_partial(request):
        response = HttpResponse(notice_html(text), status=status)
        response["HX-Reswap"] = "none"
    else:
        comes_back = status == 503 and request.method == "GET"
        page = render_to_string("site/refusal.html", {"text": text, "comes_back": comes_back})
        response = HttpResponse(page, status=status)
    response["Cache-Control"] = "no-store"
    if retry_after:
        response["Retry-After"] = retry_after
    return response
