import logging
from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.core import mail
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy

from oracion_site.accounts import usernames
from oracion_site.accounts.models import User

_PASSWORD_RULES = gettext_lazy("At least 8 characters. Not a common password, your name or digits alone.")
_EMAIL = gettext_lazy("E-mail address")

logger = logging.getLogger(__name__)


def _password_field(label: Any, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, **options)


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label=_EMAIL,
        required=False,
        max_length=254,
        help_text=gettext_lazy("Optional. Nobody sees it, and it serves only to reset a forgotten password."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


def _check_own_password(request: HttpRequest, password: str) -> None:
    """Check the password as a login does, so that guesses at a browser left open are throttled too."""
    if not authenticate(request, username=request.user.get_username(), password=password):
        raise forms.ValidationError(gettext("That is not your password."), code="wrong_password")


class SignUpForm(auth_forms.BaseUserCreationForm[User]):
    """Makes an account. A guest who is given as the instance becomes that account, and keeps their id."""

    username = auth_forms.UsernameField(
        label=gettext_lazy("Username"),
        min_length=usernames.SHORTEST,
        max_length=usernames.LONGEST,
        validators=[usernames.validate_not_staff],
        help_text=gettext_lazy("Other players see it. Letters and digits, with no spaces."),
    )
    email = _email_field()
    password1 = _password_field(gettext_lazy("Password"), "new-password", help_text=_PASSWORD_RULES)
    password2 = _password_field(gettext_lazy("Password again"), "new-password")

    class Meta:
        model = User
        fields = ["username", "password1", "password2", "email"]

    def __init__(self, data: Any, guest: User | None) -> None:
        super().__init__(data, instance=guest, initial={"username": ""})
        self.instance.is_guest = False

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        """Show a weak password's error at the first field, where its rules stand."""
        super().validate_password_for_user(user, "password1")  # type: ignore[misc]


class LoginForm(auth_forms.AuthenticationForm):
    def get_invalid_login_error(self) -> forms.ValidationError:
        key = usernames.name_key(self.cleaned_data["username"])
        banned = User.objects.filter(name_key=key, is_active=False).first()
        if banned and banned.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(gettext("This account is banned."), code="inactive")
        return forms.ValidationError(
            gettext("That username and password do not match."), code="invalid_login"
        )


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _password_field(gettext_lazy("New password"), "new-password", help_text=_PASSWORD_RULES)
    new_password2 = _password_field(gettext_lazy("New password again"), "new-password")

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        super().validate_password_for_user(user, "new_password1")

    def save(self, commit: bool = True) -> Any:
        """Save the password alone, so as not to undo a ban or a deletion that came during the hashing."""
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user


class ConfirmForm(forms.Form):
    """Asks an account for its password. A guest has none."""

    password = _password_field(gettext_lazy("Your password"), "current-password")

    def __init__(self, data: Any, request: HttpRequest, user: User) -> None:
        super().__init__(data)
        self._request, self.user = request, user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        _check_own_password(self._request, self.cleaned_data["password"])


class EmailForm(ConfirmForm):
    email = _email_field()

    field_order = ["email", "password"]


class ChangePasswordForm(NewPasswordForm):
    old_password = _password_field(gettext_lazy("Your password"), "current-password")

    field_order = ["old_password"]

    def __init__(self, data: Any, request: HttpRequest, user: User) -> None:
        super().__init__(user, data)
        self._request = request

    def clean_old_password(self) -> None:
        _check_own_password(self._request, self.cleaned_data["old_password"])


class ResetForm(auth_forms.PasswordResetForm):
    email = forms.EmailField(label=_EMAIL, max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))

    def save(self, *args: Any, **options: Any) -> None:
        """Connect to the mail server whatever the address, so that an OSError tells nothing about it."""
        self.refused = False
        with mail.get_connection() as self._connection:
            super().save(*args, **options)

    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        """Send one mail, and note if the server refuses it. Django's own method would hide that."""
        subject = render_to_string(subject_template_name, context).strip()
        body = render_to_string(email_template_name, context)
        try:
            mail.send_mail(subject, body, from_email, [to_email], connection=self._connection)
        except OSError as error:
            logger.error("The mail server refused a reset mail for user %s: %s", context["user"].pk, error)
            self.refused = True
