"""Resetting a forgotten password by e-mail."""

import hashlib
import logging
from typing import Any

from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView, PasswordResetView
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext

from oracion_site.accounts.forms import NewPasswordForm, ResetForm
from oracion_site.web.idempotency import idempotent
from oracion_site.web.rate_limits import count_request

_SECONDS_BETWEEN_MAILS = 5 * 60

logger = logging.getLogger(__name__)


@method_decorator(idempotent, name="dispatch")
class ResetView(PasswordResetView):
    """Answers the same whether or not the address is known."""

    form_class = ResetForm
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("accounts:reset_sent")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_ENABLED:
            return render(request, self.template_name)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        """Space out the mails to one address, so that nobody can use the site to fill another's inbox."""
        count_request(self.request, "account")
        key = "reset-mail:" + hashlib.sha256(form.cleaned_data["email"].casefold().encode()).hexdigest()
        if not cache.add(key, True, _SECONDS_BETWEEN_MAILS):
            return redirect(self.get_success_url())
        try:
            response = super().form_valid(form)
        except OSError as error:
            logger.error("The mail server cannot be reached: %s", error)
            cache.delete(key)
            form.add_error(None, gettext("The site cannot send e-mail just now. Please try again shortly."))
            return self.form_invalid(form)
        if form.refused:
            cache.delete(key)
        return response


@method_decorator(idempotent, name="dispatch")
class ResetConfirmView(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset_confirm.html"
    success_url = reverse_lazy("accounts:login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_logins(username=form.user.name_key)
        messages.success(self.request, gettext("Your password is changed. Log in with the new one."))
        return super().form_valid(form)
