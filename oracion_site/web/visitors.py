"""How the apps reach the person behind a request, without knowing the accounts app."""

from django.http import HttpRequest


def ensure_user_id(request: HttpRequest) -> int:
    """Return the user's id, first making a visitor a guest. It is for POSTs that store something."""
    return int(request.ensure_user().pk)  # type: ignore[attr-defined]


def is_stale(request: HttpRequest) -> bool:
    """Tell whether the form was shown to another user than the one whom the browser now is (H19)."""
    return request.POST.get("shown_to") not in (None, str(request.user.pk))
