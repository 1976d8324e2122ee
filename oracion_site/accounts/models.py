import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.validators import MinLengthValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from cards import glass
from cards.faces.stained_glass import portrait_url
from cards.glass.avatars import default_avatar
from games.live.logins import close_sockets
from games.play.handover import concede_games
from games.tournaments.entries import withdraw_everywhere
from oracion_site.accounts import usernames
from oracion_site.web.transactions import write_transaction

NAME_TAKEN = gettext_lazy("That name is taken, or looks too much like one that is.")


def validate_avatar(line: str) -> None:
    try:
        glass.parse(line)
    except glass.LineError as error:
        raise ValidationError(str(error)) from error


class AccountManager(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Logging in and `createsuperuser` find an account by any spelling of its name."""
        return self.get(name_key=usernames.name_key(username or ""))

    def named_like(self, text: str) -> "models.QuerySet[User]":
        key = usernames.name_key(text)
        return self.filter(name_key__contains=key) if key else self.none()


class User(AbstractUser):
    """An account, or a guest: someone known only by their session cookie."""

    username = models.CharField(
        gettext_lazy("Username"),
        max_length=usernames.LONGEST,
        unique=True,
        validators=[MinLengthValidator(usernames.SHORTEST), usernames.validate_username],
        error_messages={"unique": NAME_TAKEN},
    )
    # Longer, since "ß" becomes "ss". Guests have none.
    name_key = models.CharField(
        max_length=2 * usernames.LONGEST, unique=True, null=True, editable=False, blank=True
    )
    is_guest = models.BooleanField(default=False, editable=False)
    nickname = models.CharField(
        max_length=usernames.LONGEST, blank=True, help_text="What a guest is called, if they have said."
    )
    avatar = models.CharField(
        max_length=glass.LONGEST_LINE,
        blank=True,
        validators=[validate_avatar],
        help_text="A stained-glass line. Empty gives the user their default avatar.",
    )

    objects: ClassVar[AccountManager] = AccountManager()

    def __str__(self) -> str:
        if self.is_guest and self.nickname:
            return gettext("%(nickname)s (guest)") % {"nickname": self.nickname}
        if self.is_guest:
            return gettext("Guest %(number)s") % {"number": self.pk}
        return self.username

    def save(self, **options: Any) -> None:
        """A new password closes the user's sockets. So does a ban (`is_active = False`), which ends games."""
        self.name_key = None if self.is_guest else usernames.name_key(self.username)
        new_password = getattr(self, "_password", None) is not None  # Django keeps it until it is saved.
        ends_logins = not self._state.adding and (new_password or not self.is_active)
        super().save(**options)
        if ends_logins:
            close_sockets(self.pk)
        if not self.is_active:
            concede_games(self.pk)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        """Lock the user first, so that another tab cannot add to their things while those are deleted."""
        withdraw_everywhere(self.pk)
        concede_games(self.pk)  # A move locks its game before the user, so games must come first here too.
        with write_transaction():
            User.objects.select_for_update().filter(pk=self.pk).first()
            return super().delete(*args, **options)

    def get_absolute_url(self) -> str:
        """Empty for guests and the banned, who have no profile."""
        has_profile = self.is_active and not self.is_guest
        return reverse("games:profile", args=[self.username]) if has_profile else ""

    @property
    def avatar_line(self) -> str:
        """Return the avatar that the user composed, or else the one that their id gives them."""
        return self.avatar or default_avatar(self.pk)

    @property
    def avatar_url(self) -> str:
        return portrait_url(self.avatar_line)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(name_key=usernames.name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @classmethod
    def create_guest(cls) -> "User":
        # No account can take this name, since a username has no colon.
        return cls.objects.create_user(f"guest:{secrets.token_hex(12)}", is_guest=True)
