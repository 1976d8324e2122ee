"""How often one person, and one address, may do things. The counts are in the cache: see docs/limits.md."""

import ipaddress
import math
import time
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, cast

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import ngettext

from oracion_site.web.errors import error_response
from oracion_site.web.idempotency import View


class Rate(NamedTuple):
    seconds: int
    by_user: int | None
    by_address: int  # Generous, since a whole school may share one.


RATES = {
    "guest": Rate(3600, None, 400),
    "account": Rate(600, 30, 600),  # Hashing a password is slow on purpose.
    "new-game": Rate(600, 60, 1200),
    "tournament": Rate(60, 60, 2400),
    "move": Rate(60, 600, 12_000),
    "journey": Rate(60, 120, 2400),
    "hint": Rate(60, 20, 400),
    "coach": Rate(600, 20, 400),
    "chat": Rate(60, 20, 800),
    "follow": Rate(60, 30, 1200),
    "deck": Rate(60, 300, 6000),
    "deck-list": Rate(600, 30, 600),  # A long and odd one is slow to read.
    "picture": Rate(60, None, 6000),  # Stained glass is drawn on request. Browsers keep it.
}


class RateLimitError(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds  # Until the count starts again.

    def response(self, request: HttpRequest) -> HttpResponse:
        if self.seconds <= 60:
            count = self.seconds
            text = ngettext(
                "That was too many in a short time. Please try again in %(count)d second.",
                "That was too many in a short time. Please try again in %(count)d seconds.",
                count,
            )
        else:
            count = math.ceil(self.seconds / 60)
            text = ngettext(
                "That was too many in a short time. Please try again in %(count)d minute.",
                "That was too many in a short time. Please try again in %(count)d minutes.",
                count,
            )
        return error_response(request, text % {"count": count}, 429, retry_after=self.seconds)


def limited(name: str) -> Callable[[View], View]:
    """Count a view's POSTs against one of the `RATES`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if request.method == "POST":
                count_request(request, name)
            return view(request, *args, **kwargs)

        return cast(View, limited_view)

    return decorate


def count_request(request: HttpRequest, name: str) -> None:
    """Count a request. Over the limit this raises RateLimitError, which `ErrorMiddleware` answers."""
    if not settings.RATE_LIMITS:
        return
    rate = RATES[name]
    period, elapsed = divmod(int(time.time()), rate.seconds)
    allowances = [(network_of(request.META.get("REMOTE_ADDR", "")), rate.by_address)]
    if rate.by_user and (user := request.user.pk):
        # The user is counted first, so that one pupil's refused requests do not use up the school's.
        allowances.insert(0, (f"user-{user}", rate.by_user))
    for who, most in allowances:
        if _increase(f"rate:{name}:{period}:{who}", rate.seconds) > most:
            raise RateLimitError(rate.seconds - elapsed)


def network_of(address: str) -> str:
    """Return what an address is counted as. One IPv6 connection has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _increase(key: str, seconds: int) -> int:
    for _ in range(2):  # Another request may add the key between these two steps.
        try:
            return cache.incr(key)
        except ValueError:
            if cache.add(key, 1, seconds):
                break
    return 1
