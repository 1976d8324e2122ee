from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse

from cards.rate_limits import count_one
from oracion_site.accounts.logins import log_in
from oracion_site.accounts.models import User

Handler = Callable[[HttpRequest], HttpResponse]


def guest_on_demand(get_response: Handler) -> Handler:
    """Give each request the `ensure_user()` that `cards.visitors` calls."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.ensure_user = partial(_ensure_user, request)  # type: ignore[attr-defined]
        return get_response(request)

    return middleware


def _ensure_user(request: HttpRequest) -> User:
    if isinstance(request.user, User):
        return request.user
    count_one(request, "guest")
    guest = User.create_guest()
    log_in(request, guest)
    return guest
