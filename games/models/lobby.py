"""Who is here now. Each row is a lease: whoever holds the socket renews it, and a crash lets it run out."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cards.models.base import GAME_CHOICES, unguessable_id
from games.clocks import NO_CLOCK, clock_name
from games.models.game import Game

PRESENCE_LEASE = timedelta(seconds=8)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def untaken(self) -> "ChallengeQuerySet":
        return self.filter(game=None)

    def on_offer(self) -> "ChallengeQuerySet":
        """Oldest first, which is also the order in which they are locked."""
        here = self.untaken().filter(present_until__gt=timezone.now(), user__is_active=True)
        return here.select_related("user").order_by("created_at", "pk")


class Challenge(models.Model):
    """A seeker's offer to play anyone. Only `games.play` writes these."""

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges")
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    clock = models.CharField(max_length=10, default=NO_CLOCK)
    rated = models.BooleanField(null=True)  # A quick match leaves it open: rated between accounts.
    listed = models.BooleanField(default=True)

    # For the seeker's Seat.
    deck = models.JSONField(default=list)
    deck_names = models.JSONField(default=dict)
    adds_randomness = models.BooleanField(default=False)

    created_at = models.DateTimeField(auto_now_add=True)
    present_until = models.DateTimeField(db_index=True)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")  # Once it is taken.

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user"], condition=models.Q(game=None), name="one_challenge_a_user"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:challenge", args=[self.pk])

    @property
    def clock_name(self) -> str:
        return clock_name(self.clock)

    def is_rated_against(self, *, account: bool) -> bool:
        return account and not self.user.is_guest if self.rated is None else self.rated


class AudienceQuerySet(models.QuerySet["Audience"]):
    def totals(self) -> dict[str, int]:
        """Spectators by game, over all processes."""
        current = self.filter(present_until__gt=timezone.now())
        return dict(current.values_list("game").annotate(models.Sum("spectators")))


class Audience(models.Model):
    """How many spectators one server process has at one game."""

    process = models.CharField(max_length=16)
    # Unchecked, so that a game which is deleted while watched cannot stop the others' counts.
    game = models.ForeignKey(Game, models.DO_NOTHING, db_constraint=False, related_name="+")
    spectators = models.PositiveIntegerField()
    present_until = models.DateTimeField()

    objects = AudienceQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["process", "game"], name="one_audience_a_process")]

    def __str__(self) -> str:
        return f"{self.spectators} at {self.game_id}"
