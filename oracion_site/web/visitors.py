"""How the apps reach the person behind a request, without knowing the accounts app."""

from django.http import HttpRequest


def ensure_user_id(request: HttpRequest) -> int:
    """Return the user's id, first making a visitor a guest. It is for POSTs that store something."""
    return int(request.ensure_user().pk)  # type: ignore[attr-defined]
