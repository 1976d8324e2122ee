"""Signing up, and an account's own pages."""

from collections.abc import Callable
from functools import wraps
from typing import cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.views import LoginView, LogoutView, redirect_to_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from games.chat.actions import refresh_lines_of
from games.play.handover import show_new_name
from oracion_site.accounts import forms
from oracion_site.accounts.export import personal_data
from oracion_site.accounts.logins import View, guest_of, log_in, merges_guest
from oracion_site.accounts.models import NAME_TAKEN, User
from oracion_site.web.forms import form_page, posted
from oracion_site.web.visitors import is_stale, say_login_has_ended

_OwnPage = Callable[[HttpRequest, User], HttpResponse]

# Saving a guest whole would undo a ban or a deletion that came while the password was being hashed.
_SET_BY_SIGNING_UP = ["username", "name_key", "email", "password", "is_guest"]


def _own_page(*, guests_too: bool = False) -> Callable[[_OwnPage], View]:
    def decorate(page: _OwnPage) -> View:
        @sensitive_post_parameters()
        @form_page("account")
        @wraps(page)
        def view(request: HttpRequest) -> HttpResponse:
            user = request.user
            if is_stale(request):  # The form may be another account's, so it is not offered again.
                return redirect("accounts:login")
            if isinstance(user, User) and (guests_too or not user.is_guest):
                return page(request, user)
            if request.method == "POST":
                say_login_has_ended(request)
                return redirect("accounts:login")
            return redirect_to_login(request.get_full_path())

        return view

    return decorate


log_in_page = merges_guest(
    cast(View, LoginView.as_view(template_name="accounts/login.html", form_class=forms.LoginForm))
)


def log_out(request: HttpRequest) -> HttpResponseBase:
    """Log out, unless the button was an earlier login's: a guest who is logged out loses everything."""
    if is_stale(request):
        return redirect("games:home")
    return LogoutView.as_view(next_page="games:home")(request)


@sensitive_post_parameters()
@form_page("account")
def sign_up(request: HttpRequest) -> HttpResponse:
    guest, onward = guest_of(request), _onward(request)
    if request.user.is_authenticated and not guest:
        return redirect(onward or "accounts:settings")
    form = forms.SignUpForm(posted(request), guest)
    form.initial.update(request.POST.dict())  # H20: it is shown afresh if the guest's login has ended.
    account = _create_account(form) if form.is_valid() else None
    if not account:
        return render(request, "accounts/signup.html", {"form": form, "next": onward})
    log_in(request, account)
    messages.success(request, gettext("Welcome, %(name)s.") % {"name": account})
    return redirect(onward or "games:home")


def _create_account(form: forms.SignUpForm) -> User | None:
    account = form.save(commit=False)  # Hashing is slow, so it is kept out of the transaction.
    try:
        with transaction.atomic():
            account.save(update_fields=_SET_BY_SIGNING_UP if account.pk else None)
            show_new_name(account.pk)
            refresh_lines_of(account.pk)
    except IntegrityError:  # The name was taken after the form had checked it.
        form.add_error("username", NAME_TAKEN)
        return None
    return account


@require_safe
@_own_page(guests_too=True)
def overview(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "accounts/settings.html")


@_own_page()
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.ChangePasswordForm(posted(request), request, user)
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, gettext("Your password is changed, and your other devices are logged out."))
    return redirect("accounts:settings")


@_own_page()
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.EmailForm(posted(request), request, user)
    form.initial = {"email": user.email}
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    user.email = form.cleaned_data["email"]
    user.save(update_fields=["email"])
    messages.success(request, gettext("Your e-mail address is changed."))
    return redirect("accounts:settings")


@require_safe
@_own_page(guests_too=True)
def download(request: HttpRequest, user: User) -> HttpResponse:
    response = JsonResponse(personal_data(user), json_dumps_params={"indent": 2, "ensure_ascii": False})
    response["Content-Disposition"] = str(content_disposition_header(True, f"oracion-{user}.json"))
    return response


@_own_page(guests_too=True)
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.ConfirmForm(posted(request), request, user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    user.delete()
    request.session.flush()  # This comes last: after a failure, a guest could not log in to try again.
    messages.success(request, gettext("Your account and its data are deleted."))
    return redirect("games:home")


def _onward(request: HttpRequest) -> str:
    """Return the page of this site that the visitor came from, if the link names one."""
    path = request.POST.get("next") or request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
