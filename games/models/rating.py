from django.conf import settings
from django.db import models

from cards.models.base import GAME_CHOICES


class Rating(models.Model):
    """One account's skill at one game, as openskill estimates it, on a scale that starts at 1500."""

    START = 1500
    DOUBT = 350

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings")
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    mu = models.FloatField(default=START)
    sigma = models.FloatField(default=DOUBT)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["kind", "-mu"])]
        constraints = [models.UniqueConstraint(fields=["user", "kind"], name="one_rating_a_game")]

    def __str__(self) -> str:
        return str(self.points)

    @property
    def points(self) -> int:
        return round(self.mu)
