"""Journeys as they are stored. Only `games.journeys.travel` writes these."""

from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.models import Card, Deck
from cards.models.base import GAME_CHOICES
from games.journeys.rules.road import Road
from games.journeys.rules.run import Run
from games.models import Game
from games.models.game import StorageFormatError
from oracion_site.web.ids import unguessable_id

FORMAT = 1  # Of the stored roads and runs. A new field with a default needs no new one.


class OnRoad(models.Model):
    """Holds a road, and the version of every card as it was when the road was drawn (H14)."""

    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    road_document = models.JSONField()  # Secret, since it has the packs to come.
    pins = models.JSONField()  # By card id.

    class Meta:
        abstract = True

    @cached_property
    def road(self) -> Road:
        if self.format != FORMAT:
            raise StorageFormatError(f"Journey {self.pk} is stored in format {self.format}.")
        return msgspec.convert(self.road_document, Road)


class DailyRoad(OnRoad):
    """Drawn when a day's first traveller sets out, so that no edit by staff gives later ones another."""

    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "day"], name="one_road_a_day")]

    def __str__(self) -> str:
        return f"{self.get_game_display()} {self.day}"


class JourneyQuerySet(models.QuerySet["Journey"]):
    def of(self, user_id: int | None) -> "JourneyQuerySet":
        return self.filter(user=user_id) if user_id else self.none()

    def under_way(self) -> "JourneyQuerySet":
        return self.filter(result="")

    def for_listing(self) -> "JourneyQuerySet":
        return self.defer("road_document", "pins")


class Journey(OnRoad):
    CLEARED = "cleared"

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="journeys")
    difficulty = models.PositiveSmallIntegerField()
    day = models.DateField(null=True)  # Of a daily journey.
    is_scored = models.BooleanField(default=False)  # It is the user's first attempt of that day.
    run_document = models.JSONField(default=dict)
    # These repeat the run's, for lists and scoreboards.
    wins = models.PositiveSmallIntegerField(default=0)
    defeats = models.PositiveSmallIntegerField(default=0)
    result = models.CharField(max_length=10, blank=True)
    saved_deck = models.CharField(max_length=16, blank=True)  # Its id. It may since have been deleted.
    started_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    objects = JourneyQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["day", "game"], condition=models.Q(is_scored=True), name="scoreboard")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["user", "game", "day"], condition=models.Q(is_scored=True), name="one_score_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_game_display()} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("journeys:journey", args=[self.pk])

    @cached_property
    def run(self) -> Run:
        return msgspec.convert(self.run_document, Run)

    @cached_property
    def deck_on_shelf(self) -> Deck | None:
        return Deck.objects.filter(pk=self.saved_deck, owner=self.user_id).first()

    def save_run(self) -> None:
        run = self.run
        self.run_document = msgspec.to_builtins(run)
        self.wins, self.defeats, self.result = run.wins, run.defeats, run.result
        self.save(update_fields=["run_document", "wins", "defeats", "result", "updated_at"])

    def unfinished_game(self) -> Game | None:
        return Game.objects.unfinished().filter(leg__journey=self).only("pk").first()


class Leg(models.Model):
    """One game of a journey."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    journey = models.ForeignKey(Journey, models.CASCADE, related_name="legs")

    def __str__(self) -> str:
        return f"Game {self.game_id}"


class Find(models.Model):
    """A card of an opened pack. A user's album is the finds of all their journeys."""

    journey = models.ForeignKey(Journey, models.CASCADE, related_name="finds")
    stage = models.PositiveSmallIntegerField()  # From 1.
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["journey", "stage", "card"], name="one_find_a_card")]

    def __str__(self) -> str:
        return str(self.card)
