"""Starting a login without losing what the browser already has: its open tabs, and its guest's things."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import SESSION_KEY, login
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext

from oracion_site.accounts.merging import merge_guest
from oracion_site.accounts.models import User
from oracion_site.accounts.usernames import name_key
from oracion_site.web.idempotency import idempotent
from oracion_site.web.rate_limits import limited
from oracion_site.web.visitors import FORMER_GUEST

View = Callable[..., HttpResponse]


def log_in(request: HttpRequest, user: User) -> None:
    """Log in a user who has just been made."""
    with _same_csrf_token(request):
        login(request, user, backend="oracion_site.accounts.backends.Backend")


def guest_of(request: HttpRequest) -> User | None:
    """Return a copy of the request's guest, which a form may change without changing the page's header."""
    user = request.user
    return User.objects.get(pk=user.pk) if isinstance(user, User) and user.is_guest else None


def banned_user(session: SessionBase) -> User | None:
    """Return the user who logged in to this session, if they are banned."""
    user_id = session.get(SESSION_KEY)
    return User.objects.filter(pk=user_id, is_active=False).first() if user_id else None


def merges_guest(login_view: View) -> View:
    @idempotent
    @limited("account")
    @wraps(login_view)
    def view(request: HttpRequest) -> HttpResponse:
        if not (guest := guest_of(request)):
            return login_view(request)
        with _same_csrf_token(request):
            response = login_view(request)
        if not isinstance(request.user, User) or request.user.is_guest:
            return response
        request.session[FORMER_GUEST] = str(guest.pk)
        if merge_guest(guest, request.user):
            warning = gettext(
                "You cannot hold both seats of a game, so your guest has left the one you shared."
            )
            messages.warning(request, warning)
        return response

    return view


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Return the name that django-axes counts tries under, which is the same for every spelling."""
    name = (credentials or {}).get("username") or request.POST.get("username", "")
    return name_key(name)[:255]  # The length of its column.


@contextmanager
def _same_csrf_token(request: HttpRequest) -> Iterator[None]:
    """Keep the CSRF token through a login, since a new one would break the forms in other tabs."""
    token = request.META.get("CSRF_COOKIE")
    yield
    if token:
        request.META["CSRF_COOKIE"] = token
        get_token(request)  # Has the cookie set again: a login view has already put the new one in it.
