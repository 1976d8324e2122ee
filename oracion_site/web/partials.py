"""Requests from a page's scripts, which get a part of a page."""

from django.http import HttpRequest
from django.utils.html import format_html


def is_partial(request: HttpRequest) -> bool:
    """Tell whether a script asks for part of a page. After the Back button, HTMX needs the whole of it."""
    return "HX-Request" in request.headers and "HX-History-Restore-Request" not in request.headers


def notice_html(text: str, hint: str = "") -> str:
    """Render the notice that scripts look for in any answer, and show. `hint` is a move to point out."""
    if hint:
        return format_html('<p id="notice" data-hint="{}">{}</p>', hint, text)
    return format_html('<p id="notice">{}</p>', text)
