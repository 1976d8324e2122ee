"""How the apps reach the person behind a request, without knowing the accounts app."""

from django.contrib import messages
from django.contrib.auth import get_user_model
from django.http import HttpRequest
from django.utils.translation import gettext

FORMER_GUEST = "former_guest"  # In the session, the id of the guest who logged in to this account.


def ensure_user_id(request: HttpRequest) -> int:
    """Return the user's id, first making a visitor a guest. It is for POSTs that store something."""
    return int(request.ensure_user().pk)  # type: ignore[attr-defined]


def lock_user(user_id: int | None) -> None:
    """Make this transaction wait for the user's other tabs, and for a login that merges or deletes them."""
    get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id or 0).first()


def is_stale(request: HttpRequest) -> bool:
    """Tell whether the form was shown to another user than the one whom the browser now is (H19)."""
    shown_to = request.POST.get("shown_to")
    return bool(shown_to) and shown_to not in (str(request.user.pk), request.session.get(FORMER_GUEST))


def say_login_has_ended(request: HttpRequest) -> None:
    messages.error(request, gettext("Your login has ended, so nothing was changed."))
