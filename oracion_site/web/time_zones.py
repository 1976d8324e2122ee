"""Shows dates in the reader's time zone, which static/js/time-zone.js puts in a cookie."""

from collections.abc import Callable
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "time_zone"
_KNOWN = available_timezones()

Handler = Callable[[HttpRequest], HttpResponse]


def time_zone_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        name = request.COOKIES.get(COOKIE)
        with timezone.override(name if name in _KNOWN else None):
            return get_response(request)

    return middleware
