"""Starts guests' logins, renews logins, and answers for those that a ban or a deletion has ended."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import UpdateError
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from oracion_site.accounts.logins import banned_user, log_in
from oracion_site.accounts.models import User
from oracion_site.middleware import outage_response
from oracion_site.web.errors import error_response
from oracion_site.web.outages import is_outage
from oracion_site.web.partials import is_partial
from oracion_site.web.rate_limits import count_request

_RENEWED_ON = "renewed_on"
# These views are the same for everyone, or serve the next person at a shared computer.
_OPEN_TO_THE_BANNED = (
    "font",
    "health",
    "set_language",
    "cards:glass",
    "cards:portrait",
    "cards:subject",
    "cards:upload",
    "accounts:login",
    "accounts:reset",
    "accounts:reset_sent",
    "accounts:reset_confirm",
)


class LoginMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        """Give the request the `ensure_user()` that `web.visitors` calls."""
        request.ensure_user = partial(_ensure_user, request)  # type: ignore[attr-defined]

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        """Refuse a banned user. The session stays, so that a guest is known again if the ban is lifted."""
        assert request.resolver_match
        if request.resolver_match.view_name in _OPEN_TO_THE_BANNED:
            return None
        try:
            banned = request.user.is_anonymous and banned_user(request.session)
        except Error as error:  # Django shows `process_exception` only what a view raises.
            if is_outage(error):
                return outage_response(request, error)
            raise
        if not banned:
            return None
        if is_partial(request):
            response = error_response(request, gettext("You are banned from this site."), 403)
            response["HX-Refresh"] = "true"
            return response
        return render(request, "accounts/banned.html", {"banned": banned}, status=403)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Explain a failure whose cause is that the user was deleted while the request ran."""
        if not isinstance(error, DatabaseError | ObjectDoesNotExist):
            return None
        if request.user.is_anonymous or User.objects.filter(pk=request.user.pk).exists():
            return None
        text = gettext("Nothing was saved: in another tab, this account was deleted or its login ended.")
        return error_response(request, text, 403)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Give the session and the chosen language their full age again, on the first page of each day."""
        session = request.session
        if request.method != "GET" or response.status_code >= 500 or not session.accessed:
            return response
        if SESSION_KEY not in session or session.get(_RENEWED_ON) == _today():
            return response
        mark_renewed(request)
        try:
            session.save()
        except UpdateError:  # The disk is full, or another tab has logged out. The page is still good.
            session.modified = False
        if language := request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME):
            age, secure = settings.LANGUAGE_COOKIE_AGE, settings.LANGUAGE_COOKIE_SECURE
            response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, max_age=age, secure=secure)
        return response


def mark_renewed(request: HttpRequest, **details: Any) -> None:
    request.session[_RENEWED_ON] = _today()


def _ensure_user(request: HttpRequest) -> User:
    if isinstance(request.user, User):
        return request.user
    count_request(request, "guest")
    guest = User.create_guest()
    log_in(request, guest)
    return guest


def _today() -> str:
    return timezone.now().date().isoformat()
