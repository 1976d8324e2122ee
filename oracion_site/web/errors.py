"""The 404 page, which can name what is gone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render


class NotFoundError(Http404):
    """A 404 whose message is written for the reader, unlike those that Django raises."""


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) if isinstance(exception, NotFoundError) else ""
    return render(request, "404.html", {"reason": reason}, status=404)
