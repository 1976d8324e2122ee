"""The answer to a request that the site cannot take just now."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from cards.partials import is_partial, notice_html


def refusal(request: HttpRequest, text: str, status: int, *, retry_after: int | None = None) -> HttpResponse:
    """A page, or for a script the notice that the table and static/js/refusals.js show. It makes no query."""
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
