from datetime import timedelta

from django.conf import settings
from django.db import models

from games.models import Seat

ONLINE_LEASE = timedelta(seconds=60)


class Follow(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False)
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="followed_by")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "followed"], name="one_follow_a_pair"),
            models.CheckConstraint(
                condition=~models.Q(user=models.F("followed")), name="no_follow_of_oneself"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} follows {self.followed}"


class Presence(models.Model):
    """An account has a page open. This is a lease, which the process that holds its socket renews."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user} until {self.until}"


class Preferences(models.Model):
    """How an account may be reached. One without a row has the defaults."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    shows_online = models.BooleanField(default=True)
    takes_strangers = models.BooleanField(default=True)
    wants_mail = models.BooleanField(default=False)
    confirmed_email = models.EmailField(blank=True)  # Mail goes out only while this is the account's address.
    # Mail is written outside any request, so these two are kept from the one that asked for it.
    language = models.CharField(max_length=10, default=settings.LANGUAGE_CODE)
    site_url = models.CharField(max_length=300, blank=True)
    no_mail_until = models.DateTimeField(null=True)  # After a mail, or as a lease while one is being sent.

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Preferences of {self.user}"

    @classmethod
    def of(cls, user_id: int) -> "Preferences":
        return cls.objects.filter(user=user_id).first() or cls(user_id=user_id)

    @property
    def is_confirmed(self) -> bool:
        return bool(self.confirmed_email) and self.confirmed_email == self.user.email


class Reminder(models.Model):
    """The latest mail about a seat. Whatever is due and not covered by one of these is still to be sent."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    moves_made = models.PositiveIntegerField()  # The seat's, which tells one of its turns from the next.
    is_warning = models.BooleanField()  # That its time is running out.

    def __str__(self) -> str:
        return f"Reminder of {self.seat}"
