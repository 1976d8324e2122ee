from collections.abc import Iterable
from datetime import timedelta
from itertools import chain, count
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from cards.models import Format
from cards.models.base import GAME_CHOICES, LONGEST_NAME
from games.models import Game, Seat
from games.models.game import DeckHolder
from games.tournaments.pairing import KNOCKOUT, ROUND_ROBIN, SWISS
from games.tournaments.pairing.field import Result
from oracion_site.web.ids import unguessable_id

FEWEST_PLAYERS, MOST_PLAYERS = 3, 256

SYSTEM_CHOICES = [
    (SWISS, gettext_lazy("Swiss")),
    (ROUND_ROBIN, gettext_lazy("Round robin")),
    (KNOCKOUT, gettext_lazy("Knockout")),
]


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def unfinished(self) -> "TournamentQuerySet":
        return self.filter(status__in=Tournament.UNFINISHED)

    def for_listing(self) -> "TournamentQuerySet":
        staying = ~models.Q(entries__state=Entry.State.REMOVED)
        return self.defer("cards").annotate(size=models.Count("entries", staying)).order_by("-created_at")


class Tournament(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        OVER = "over"
        CANCELLED = "cancelled"

    UNFINISHED = (Status.OPEN, Status.RUNNING)

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="organised_tournaments"
    )
    # Then only the club's members see it, and all the club's organisers run it.
    club = models.ForeignKey("clubs.Club", models.CASCADE, null=True, related_name="tournaments")
    season = models.PositiveSmallIntegerField(null=True)  # The club's.
    listed = models.BooleanField(default=False)

    kind = models.CharField("game", max_length=20, choices=GAME_CHOICES)
    system = models.CharField(max_length=20, choices=SYSTEM_CHOICES, default=SWISS)
    rounds = models.PositiveSmallIntegerField(null=True)  # Unless chosen, it is set with the first round.
    best_of = models.PositiveSmallIntegerField(default=1)
    clock = models.CharField(max_length=10, default="10+10")
    rated = models.BooleanField(default=False)
    no_show_wait = models.DurationField(default=timedelta(minutes=5))
    automatic = models.BooleanField(default=True)  # Rounds start by themselves.
    format = models.ForeignKey(Format, models.SET_NULL, null=True, related_name="+")
    packs = models.PositiveSmallIntegerField(default=0)  # For each player. With none, decks are constructed.
    build_time = models.DurationField(default=timedelta(minutes=10))

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    round = models.PositiveSmallIntegerField(default=0)  # The latest that was paired.
    cards = models.JSONField(default=dict)  # From the start, the pinned version of each card, by card id.
    deck_size = models.PositiveSmallIntegerField(default=0)  # From the start, the least of a sealed deck.
    version = models.PositiveIntegerField(default=0)  # Grows with every change that a viewer can see.

    created_at = models.DateTimeField(auto_now_add=True)
    builds_until = models.DateTimeField(null=True)  # While the first round waits for sealed decks.
    next_round_at = models.DateTimeField(null=True)  # Between rounds.
    finished_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)  # When it next needs work, or a lease's end.

    objects = TournamentQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:page", args=[self.pk])

    @property
    def deck_rules(self) -> Format:
        """Its format, or Open if staff have deleted that."""
        return self.format or Format.objects.get(game=self.kind, slug=Format.OPEN)

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED

    @property
    def has_rounds_left(self) -> bool:
        return self.is_unfinished and (not self.round or self.round < (self.rounds or 0))

    @property
    def takes_entries(self) -> bool:
        """Only a Swiss has room for somebody new once a round is paired."""
        return self.has_rounds_left and (self.system == SWISS or not self.round)

    def audience(self) -> frozenset[int] | None:
        """The users who may see it, or None if that is anyone with the link."""
        return frozenset(self.club.memberships.values_list("user", flat=True)) if self.club else None

    def organisers(self) -> frozenset[int]:
        if self.club:
            return frozenset(self.club.memberships.filter(is_organiser=True).values_list("user", flat=True))
        return frozenset([self.organiser_id] if self.organiser_id else [])

    def is_visible_to(self, user_id: int | None) -> bool:
        return (audience := self.audience()) is None or user_id in audience


class EntryQuerySet(models.QuerySet["Entry"]):
    def playing(self) -> "EntryQuerySet":
        """Keep those who are to be paired. `Entry.is_playing` asks the same of one."""
        return self.filter(models.Q(user__is_active=True) | ~models.Q(computer=""), state=Entry.State.PLAYING)

    def building(self) -> "EntryQuerySet":
        return self.exclude(builds_until=None)

    def without_cards(self) -> "EntryQuerySet":
        return self.select_related("user").defer("deck", "pool")


class Entry(DeckHolder):
    """A user's or a computer's place in a tournament. With neither, its account was deleted."""

    class State(models.TextChoices):
        PLAYING = "playing"
        ABSENT = "absent"  # A no-show, until they say that they are back.
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournament_entries"
    )
    computer = models.CharField(max_length=10, blank=True)  # Its level.
    state = models.CharField(max_length=10, choices=State, default=State.PLAYING)
    seed = models.PositiveSmallIntegerField(null=True)  # From 1, for those who began the first round.

    pool = models.JSONField(default=list)  # Card ids, once its packs are open.
    builds_until = models.DateTimeField(null=True)  # While its sealed deck can be changed.

    # Set when the tournament is over, so that a club's season needs no other table.
    rank = models.PositiveSmallIntegerField(null=True)
    points = models.FloatField(null=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_a_user")]

    def __str__(self) -> str:
        if self.computer:
            return str(Seat(computer=self.computer))
        return name_of(self.user) if self.user else gettext("Former player")

    @property
    def is_playing(self) -> bool:
        is_here = bool(self.computer or (self.user and self.user.is_active))
        return is_here and self.state == self.State.PLAYING


def name_of(user: Any) -> str:
    return str(user.nickname if user.is_guest and user.nickname else user)


def distinct_names(entries: Iterable[Entry]) -> dict[int, str]:
    """Name each entry, by its id. Where names are equal, as the computers' are, the later get a number."""
    names: dict[str, int] = {}
    # Guests come last, so that no nickname takes an account's name.
    for entry in sorted(entries, key=lambda entry: bool(entry.user and entry.user.is_guest)):
        name = str(entry)
        options = chain([name], (f"{name} #{number}" for number in count(2)))
        names[next(option for option in options if option not in names)] = entry.pk
    return {pk: name for name, pk in names.items()}


class MatchQuerySet(models.QuerySet["Match"]):
    def open(self) -> "MatchQuerySet":
        return self.filter(first_score=None)

    def of(self, entry: Entry) -> "MatchQuerySet":
        return self.filter(models.Q(first=entry) | models.Q(second=entry))

    def results(self) -> list[Result]:
        return [Result(*row) for row in self.exclude(first_score=None).values_list(*Result._fields)]


class Match(models.Model):
    """One table of one round. The first player has seat A in all its games."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches", db_index=False)
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")  # None for a bye.

    games = models.ManyToManyField(Game, related_name="tournament_matches")
    running_game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")
    first_wins = models.PositiveSmallIntegerField(default=0)
    second_wins = models.PositiveSmallIntegerField(default=0)
    draws = models.PositiveSmallIntegerField(default=0)

    first_score = models.FloatField(null=True)  # None until the match has ended.
    second_score = models.FloatField(null=True)
    forfeited = models.BooleanField(default=False)
    corrected = models.BooleanField(default=False)  # An organiser gave the scores.

    objects = MatchQuerySet.as_manager()

    class Meta:
        ordering = ["round", "table"]
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "table"], name="one_match_a_table")
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"

    @property
    def is_open(self) -> bool:
        return self.first_score is None

    @property
    def players(self) -> list[Entry]:
        return [self.first, self.second] if self.second else [self.first]
