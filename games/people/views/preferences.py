"""How an account may be reached, and the links in its mail."""

import hashlib
import logging

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.csrf import csrf_exempt

from games.people import mail
from games.people.forms import PreferencesForm
from games.people.models import Preferences
from oracion_site.web.errors import error_response
from oracion_site.web.forms import form_page, posted
from oracion_site.web.visitors import say_login_has_ended

_SECONDS_BETWEEN_MAILS = 5 * 60

logger = logging.getLogger(__name__)


@form_page("account")
def preferences(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not user.is_authenticated or user.is_guest:
        if request.method == "POST":
            say_login_has_ended(request)
        return redirect_to_login(request.path)
    form = PreferencesForm(posted(request), instance=Preferences.of(user.pk), label_suffix="")
    form.fields["wants_mail"].disabled = not (settings.EMAIL_ENABLED and user.email)
    if not form.is_valid():
        return render(
            request, "people/preferences.html", {"form": form, "sends_mail": settings.EMAIL_ENABLED}
        )
    chosen = {
        **form.cleaned_data,
        "language": get_language(),
        "site_url": request.build_absolute_uri("/")[:-1],
    }
    stored, _ = Preferences.objects.update_or_create(chosen, user=user)
    messages.success(request, gettext("Your choices are saved."))
    if stored.wants_mail and not (stored.is_confirmed or form.fields["wants_mail"].disabled):
        _ask_to_confirm(request, stored)
    return redirect("people:preferences")


def _ask_to_confirm(request: HttpRequest, stored: Preferences) -> None:
    """Space out the mails to one address, so that nobody can use the site to fill another's inbox."""
    key = "confirm-mail:" + hashlib.sha256(stored.user.email.casefold().encode()).hexdigest()
    if not cache.add(key, True, _SECONDS_BETWEEN_MAILS):
        messages.warning(request, gettext("A link went to that address just now. Ask again in five minutes."))
        return
    try:
        mail.send_confirmation(stored)
    except OSError as error:
        logger.error("The mail server cannot be reached: %s", error)
        cache.delete(key)
        messages.error(request, gettext("The site cannot send e-mail just now. Please try again shortly."))
    else:
        messages.info(request, gettext("We have sent you a link. Open it to confirm your address."))


@form_page("account")
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, here and below, since mail programs fetch links to check them."""
    if not (stored := mail.read_token(token, mail.CONFIRM)):
        return error_response(request, gettext("This link is too old, or the address has changed."), 403)
    if request.method == "POST":
        stored.confirmed_email = stored.user.email
        stored.save(update_fields=["confirmed_email"])
    return render(request, "people/confirm.html", {"preferences": stored})


@csrf_exempt  # A mail program posts here, with no cookie. The signed link is its proof.
@form_page("account")
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    if not (stored := mail.read_token(token, mail.UNSUBSCRIBE)):
        return error_response(request, gettext("This link is damaged, or its account was deleted."), 403)
    if request.method == "POST":
        stored.wants_mail = False
        stored.save(update_fields=["wants_mail"])
    return render(request, "people/unsubscribe.html", {"preferences": stored})
