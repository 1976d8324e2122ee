from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models

from cards.models import CardVersion, Deck
from cards.models.base import GAME_CHOICES, LONGEST_NAME
from games.bots.tally import Tally
from games.lab.plan import Plan
from oracion_site.web.ids import unguessable_id


class BalanceReportQuerySet(models.QuerySet["BalanceReport"]):
    def unfinished(self) -> "BalanceReportQuerySet":
        return self.filter(status__in=BalanceReport.UNFINISHED)


class BalanceReport(models.Model):
    """Games between computer players that measure a card or a deck, and their results so far."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        FAILED = "failed"

    UNFINISHED = (Status.WAITING, Status.RUNNING)

    subject = models.CharField(max_length=LONGEST_NAME)
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    version = models.ForeignKey(CardVersion, models.PROTECT, null=True, related_name="+")  # For a card.
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField("started", auto_now_add=True)

    document = models.JSONField()  # A Plan.
    seed = models.CharField(max_length=16, default=unguessable_id)
    games = models.PositiveIntegerField()  # For each pairing, as is `played`.

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    played = models.PositiveIntegerField(default=0)
    results = models.JSONField(default=list)  # A Tally for each pairing.
    attempts = models.PositiveSmallIntegerField(default=0)  # Since it last made progress.
    failure = models.TextField(blank=True)

    objects = BalanceReportQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Balance of {self.subject}"

    @cached_property
    def plan(self) -> Plan:
        return msgspec.convert(self.document, Plan)

    @property
    def tallies(self) -> list[Tally]:
        return msgspec.convert(self.results, list[Tally]) or [Tally()] * len(self.plan.pairings)

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED

    @property
    def total_games(self) -> int:
        return self.games * len(self.plan.pairings)

    @property
    def total_played(self) -> int:
        return self.played * len(self.plan.pairings)


class LabLease(models.Model):
    """Names the one server process that runs reports. They run one at a time, so that a core stays free."""

    holder = models.CharField(max_length=16)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.holder} until {self.until}"
