"""How the apps reach the person behind a request, without knowing the accounts app."""

from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext


def ensure_user_id(request: HttpRequest) -> int:
    """Return the user's id, first making a visitor a guest. It is for POSTs that store something."""
    return int(request.ensure_user().pk)  # type: ignore[attr-defined]


def lock_user(user_id: int | None) -> None:
    """Make this transaction wait for the user's other tabs, and for a login that merges or deletes them."""
    get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id or 0).first()


def is_stale(request: HttpRequest) -> bool:
    """Tell whether the form was shown to another user than the one whom the browser now is (H19)."""
    return request.POST.get("shown_to") not in (None, str(request.user.pk))


def check_login(request: HttpRequest) -> None:
    """Refuse a form whose user has been logged out, so that it does not act for a new guest (H23)."""
    if is_stale(request):
        raise ValidationError(gettext("Your login has ended, so nothing was changed."))
