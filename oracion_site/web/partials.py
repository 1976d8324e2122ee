"""Requests from a page's scripts, which get a part of a page."""

from django.http import HttpRequest
from django.utils.html import format_html


def is_partial(request: HttpRequest) -> bool:
    """When HTMX restores a page after the Back button, it needs the whole of it."""
    return "HX-Request" in request.headers and "HX-History-Restore-Request" not in request.headers


def notice_html(text: str, hint: str = "") -> str:
    """Scripts look for this in any answer, and show it. `hint` is a move to point out."""
    if hint:
        return format_html('<p id="notice" data-hint="{}">{}</p>', hint, text)
    return format_html('<p id="notice">{}</p>', text)
