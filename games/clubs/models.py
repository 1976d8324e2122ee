from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.models.base import LONGEST_NAME
from oracion_site.web.ids import unguessable_id


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    invitation = models.CharField(max_length=16, default=unguessable_id, unique=True, editable=False)
    season = models.PositiveSmallIntegerField(default=1, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:page", args=[self.pk])


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    is_organiser = models.BooleanField(default=False)
    joined_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership_a_club")]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"
