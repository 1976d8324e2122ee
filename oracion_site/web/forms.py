"""What the views that take a form have in common."""

from collections.abc import Callable

from django.http import HttpRequest, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from oracion_site.web.idempotency import View, idempotent
from oracion_site.web.rate_limits import limited


def form_page(rate: str) -> Callable[[View], View]:
    """Keep a page out of caches (H19), make its form act once (H18), and count its POSTs against a rate."""
    allow_methods = require_http_methods(["GET", "HEAD", "POST"])
    return lambda view: allow_methods(never_cache(idempotent(limited(rate)(view))))


def form_action(rate: str) -> Callable[[View], View]:
    """Take only the POST of another page's form, make it act once (H18), and count it against a rate."""
    return lambda view: require_POST(idempotent(limited(rate)(view)))


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the data to bind a form to, which is None unless the request is a POST."""
    return request.POST if request.method == "POST" else None
