"""Games as they are stored. Only `games.play` writes these."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import get_language, gettext

from cards.models.base import GAME_CHOICES
from cards.spec.card import Words
from games.models.clocks import NO_CLOCK
from games.modes import CASUAL, Policy, policy_of
from oracion_site.web.ids import unguessable_id

# The version of stored positions, events and draws. games/migrations/_stored_games.py says how to raise it.
STORAGE_FORMAT = 2


class StorageFormatError(Exception):
    """A game was stored by another release, and no migration has brought it to this one's format."""


def new_seed() -> str:
    return secrets.token_hex(32)


class GameQuerySet(models.QuerySet["Game"]):
    def live(self) -> "GameQuerySet":
        return self.filter(status=Game.Status.PLAYING, listed=True)

    def unfinished(self) -> "GameQuerySet":
        return self.filter(status__in=Game.UNFINISHED)

    def of(self, user_id: int) -> "GameQuerySet":
        return self.filter(seats__user=user_id)

    def for_listing(self) -> "GameQuerySet":
        seats = models.Prefetch("seats", Seat.objects.select_related("user").defer("deck"))
        return self.defer("cards", "position", "recent").prefetch_related(seats)


class Game(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"  # For the other players.
        DEALING = "dealing"  # For the players' browsers to add randomness.
        PLAYING = "playing"
        OVER = "over"
        CANCELLED = "cancelled"

    UNFINISHED = (Status.WAITING, Status.DEALING, Status.PLAYING)

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    kind = models.CharField(max_length=20, choices=GAME_CHOICES)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    listed = models.BooleanField(default=True)
    mode = models.CharField(max_length=20, default=CASUAL)  # A key of settings.GAME_MODES.
    clock = models.CharField(max_length=10, default=NO_CLOCK)
    # The time for each seat's first move, in the place of its clock. Whoever lets it pass is a no-show.
    first_move_wait = models.DurationField(null=True)
    invitation = models.CharField(max_length=16, default=unguessable_id, unique=True)
    # If it is a challenge to one person, nobody else may take the free seat.
    invitee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="invitations"
    )
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch_of")

    seed = models.CharField(max_length=64, default=new_seed)  # Secret until the game is over.
    stream_at = models.PositiveIntegerField(default=0)
    cards = models.JSONField(default=dict)  # The pinned version of each card, by card id.

    version = models.PositiveIntegerField(default=0)  # Grows with every change that a viewer can see.
    format = models.PositiveSmallIntegerField(default=STORAGE_FORMAT)
    move_count = models.PositiveIntegerField(default=0)
    # While it runs, these copy the latest moves, so that a move reads one row however long the game is.
    position = models.TextField(blank=True)
    recent = models.JSONField(default=list)
    to_move = models.JSONField(default=list)

    reason = models.CharField(max_length=20, blank=True)  # Why it ended. Its seats have their places.

    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(null=True)  # When the site stops waiting for a move or a rematch.
    computer_moves_at = models.DateTimeField(null=True)  # Or when a standing pass is made.
    due_at = models.DateTimeField(null=True, db_index=True)  # The first of all deadlines, or a lease's end.

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["status", "-created_at"])]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.pk])

    @property
    def policy(self) -> Policy:
        return policy_of(self.mode)


class DeckHolder(models.Model):
    """Holds a copy of the deck that a player brought. It is secret until play is over, as is its name."""

    deck = models.JSONField(default=list)  # Card ids, sorted.
    deck_names = models.JSONField(default=dict)  # By language.
    # The id of the deck that the list was copied from, for a rematch. That deck may since have been deleted.
    source_deck = models.CharField(max_length=16, blank=True)

    class Meta:
        abstract = True

    @property
    def deck_name(self) -> str:
        return Words(**self.deck_names).in_language(get_language())


class Seat(DeckHolder):
    """Held by a user or the computer. With neither it is still free, or its account was deleted."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    computer = models.CharField(max_length=10, blank=True)  # Its level.
    # Whom the computer plays, if anybody: a name by language, and a stained-glass line.
    character_names = models.JSONField(default=dict)
    portrait = models.CharField(max_length=100, blank=True)
    # Its handicap, as in `games.engine.handicap`. The cards are ids.
    in_play = models.JSONField(default=list)
    behind = models.PositiveSmallIntegerField(default=0)
    randomness = models.CharField(max_length=64, blank=True)
    adds_randomness = models.BooleanField(default=False)  # Its browser has promised some.

    moves_made = models.PositiveIntegerField(default=0)
    time_left = models.DurationField(null=True)  # When its clock last stopped.
    deadline = models.DateTimeField(null=True)  # While its clock runs.
    wants_rematch = models.BooleanField(default=False)
    rematch_until = models.DateTimeField(null=True)  # When that offer lapses.
    standing_pass = models.BooleanField(default=False)  # The server passes for it. Only its player knows.
    private_changes = models.PositiveIntegerField(default=0)  # How many versions only its player can see.

    # Set when the game ends, so that a player's history and record need no other table.
    finished_at = models.DateTimeField(null=True)
    listed = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True)  # From 1, and may be shared. Set on going out, too.
    score = models.FloatField(null=True)  # 1 for a win, 0.5 for a draw and 0 for a loss.
    rating_change = models.SmallIntegerField(null=True)

    class Meta:
        ordering = ["index"]
        indexes = [
            models.Index(fields=["user", "-finished_at"]),
            models.Index(
                fields=["user", "-finished_at"], condition=models.Q(listed=True), name="listed_history"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="one_seat_an_index"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_a_user"),
        ]

    def __str__(self) -> str:
        if self.character_names:
            return Words(**self.character_names).in_language(get_language())
        if self.computer:
            levels = {"easy": gettext("Computer (easy)"), "hard": gettext("Computer (hard)")}
            return levels.get(self.computer, gettext("Computer"))
        if self.user:
            return str(self.user)
        return gettext("Former player") if self.deck else gettext("Free seat")

    @property
    def owes_randomness(self) -> bool:
        return self.adds_randomness and not self.randomness


class Move(models.Model):
    """A move of a running game. Number 0 is the deal. `games.play.history` reads these."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)  # None for the deal, and when somebody leaves.
    move = models.CharField(max_length=200, blank=True)
    events = models.TextField()
    position = models.TextField()  # After the move.
    draws = models.TextField()  # Its shuffles, tosses and rolls.
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]

    def __str__(self) -> str:
        return f"Move {self.number}"


class Archive(models.Model):
    """The moves of a game that has ended, as one compressed document."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    moves = models.BinaryField()

    def __str__(self) -> str:
        return f"Moves of {self.game_id}"


class Heartbeat(models.Model):
    """One row: when any server process last ran. A gap is an outage, which the clocks are given back."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)
