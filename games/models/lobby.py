"""Who is here now. Each row is a lease: whoever holds the socket renews it, and a crash lets it run out."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cards.models.base import GAME_CHOICES
from games.models.chat import Block
from games.models.clocks import NO_CLOCK, SLOW_CLOCKS
from games.models.game import DeckHolder, Game
from oracion_site.web.ids import unguessable_id

PRESENCE_LEASE = timedelta(seconds=8)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def untaken(self) -> "ChallengeQuerySet":
        return self.filter(game=None)

    def slow(self) -> "ChallengeQuerySet":
        return self.filter(clock__in=SLOW_CLOCKS)

    def open(self) -> "ChallengeQuerySet":
        """Keep the untaken challenges whose seekers are present or need not be, oldest first."""
        here = self.untaken().filter(present_until__gt=timezone.now(), user__is_active=True)
        return here.select_related("user").order_by("created_at", "pk")

    def locked(self) -> list["Challenge"]:
        """Lock the challenges, always in one order so that two transactions cannot deadlock."""
        return list(self.select_related("user").order_by("pk").select_for_update(of=("self",)))


class Challenge(DeckHolder):
    """A seeker's request to play anyone. Only `games.lobby.challenges` writes these."""

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges")
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    clock = models.CharField(max_length=10, default=NO_CLOCK)
    rated = models.BooleanField(null=True)  # A quick match leaves it open: rated between accounts.
    listed = models.BooleanField(default=True)
    adds_randomness = models.BooleanField(default=False)  # For the seeker's Seat.

    created_at = models.DateTimeField(auto_now_add=True)
    present_until = models.DateTimeField(db_index=True)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")  # Once it is taken.

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user"],
                condition=models.Q(game=None) & ~models.Q(clock__in=SLOW_CLOCKS),
                name="one_live_challenge_a_user",
            ),
            models.UniqueConstraint(
                fields=["user", "kind", "clock"], condition=models.Q(game=None), name="one_challenge_a_clock"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:challenge", args=[self.pk])

    @property
    def is_slow(self) -> bool:
        """Whether it stands with no page open. Its `present_until` is then simply when it ends."""
        return self.clock in SLOW_CLOCKS

    def is_rated_against(self, opponent: Any) -> bool:
        """Tell whether a game against this user or visitor would be rated."""
        if self.rated is not None:
            return self.rated
        return opponent.is_authenticated and not (opponent.is_guest or self.user.is_guest)

    def suits(self, other: "Challenge") -> bool:
        """Tell whether both ask for the same game. A guest never asks for a rated one."""
        same_stakes = self.is_rated_against(other.user) == other.is_rated_against(self.user)
        return (self.kind, self.clock) == (other.kind, other.clock) and same_stakes

    def is_open_to(self, user_id: int | None) -> bool:
        """Tell whether a user may accept. To one who is blocked, the seeker seems to have left (H16)."""
        is_open = not self.game_id and self.present_until > timezone.now() and self.user.is_active
        return is_open and user_id != self.user_id and not Block.objects.keep_apart(self.user_id, user_id)


class AudienceQuerySet(models.QuerySet["Audience"]):
    def totals(self) -> dict[str, int]:
        """Count each game's spectators, over all processes."""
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
