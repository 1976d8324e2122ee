"""How well each player has done. These are kept up as games end, so that no page has to count games."""

from django.conf import settings
from django.db import models

from cards.models.base import GAME_CHOICES

GAMES_TO_SETTLE = 10
_PROVISIONAL = models.Q(games__lt=GAMES_TO_SETTLE)
_SETTLED = models.Q(games__gte=GAMES_TO_SETTLE)


class RatingQuerySet(models.QuerySet["Rating"]):
    def best_first(self, kind: str, *, provisional: bool = False) -> "RatingQuerySet":
        ratings = self.filter(_PROVISIONAL if provisional else _SETTLED, kind=kind, user__is_active=True)
        return ratings.select_related("user").order_by("-mu", "pk")


class Rating(models.Model):
    """One account's skill at one game, as openskill estimates it, on a scale that starts at 1500."""

    START = 1500
    DOUBT = 350

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings")
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    mu = models.FloatField(default=START)
    sigma = models.FloatField(default=DOUBT)
    games = models.PositiveIntegerField(default=0)

    objects = RatingQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["kind", "-mu"], condition=_SETTLED, name="settled_ratings"),
            models.Index(fields=["kind", "-mu"], condition=_PROVISIONAL, name="provisional_ratings"),
        ]
        constraints = [models.UniqueConstraint(fields=["user", "kind"], name="one_rating_a_game")]

    def __str__(self) -> str:
        return f"{self.points}?" if self.is_provisional else str(self.points)

    @property
    def points(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < GAMES_TO_SETTLE


class Record(models.Model):
    """One player's results at one game, rated or not, against people or one level of the computer."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="records", db_index=False)
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    against_computer = models.BooleanField()
    level = models.CharField(max_length=10, blank=True)  # The computer's.
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "kind", "against_computer", "level"], name="one_record_a_level"
            )
        ]

    def __str__(self) -> str:
        return f"{self.wins}–{self.draws}–{self.losses}"


class Placing(models.Model):
    """How often one player has come in one place at a table of three, or of four."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="placings", db_index=False
    )
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    players = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "kind", "players", "place"], name="one_placing_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.games} × place {self.place} of {self.players}"
