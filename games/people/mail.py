"""The two mails, and the signed links in them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from games.people.models import Preferences

CONFIRM, UNSUBSCRIBE = "confirm", "unsubscribe"
_LIFETIMES = {CONFIRM: timedelta(days=3), UNSUBSCRIBE: None}


def send_confirmation(preferences: Preferences) -> None:
    body = render_to_string("people/confirm_mail.txt", _context(preferences, CONFIRM))
    EmailMessage(gettext("Confirm your address"), body, to=[preferences.user.email]).send()


def send_reminder(preferences: Preferences, turns: Sequence[Any], *, is_warning: bool) -> None:
    context = {**_context(preferences, UNSUBSCRIBE), "turns": turns}
    # RFC 8058: with these, a mail program offers its own button, which posts to the link.
    headers = {
        "List-Unsubscribe": f"<{context['link']}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    with translation.override(preferences.language):
        subject = gettext("Your time is running out") if is_warning else gettext("It is your turn")
        body = render_to_string("people/reminder_mail.txt", context)
    EmailMessage(subject, body, to=[preferences.confirmed_email], headers=headers).send()


def read_token(token: str, purpose: str) -> Preferences | None:
    """Return whose link this is. One that confirms holds only for the address that it was sent to."""
    try:
        user_id, address = signing.loads(token, salt=purpose, max_age=_LIFETIMES[purpose])
    except signing.BadSignature:
        return None
    found = Preferences.objects.select_related("user").filter(user=user_id).first()
    return found if found and address in ("", found.user.email) else None


def _context(preferences: Preferences, purpose: str) -> dict[str, Any]:
    user = preferences.user
    token = signing.dumps([user.pk, user.email if purpose == CONFIRM else ""], salt=purpose)
    link = preferences.site_url + reverse(f"people:{purpose}", args=[token])
    return {"name": str(user), "site": preferences.site_url, "link": link}
