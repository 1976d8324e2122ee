import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext


class User(AbstractUser):
    """An account, or a guest: someone known only by their session cookie."""

    is_guest = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        if self.is_guest:
            return gettext("Guest %(number)s") % {"number": self.pk}
        return self.username

    @classmethod
    def create_guest(cls) -> "User":
        # No account can take this name, since the sign-up form allows no colon.
        return cls.objects.create_user(f"guest:{secrets.token_hex(12)}", is_guest=True)
