"""What people say at a table or in a tournament, and their ways of not hearing it."""

from collections.abc import Collection

from django.conf import settings
from django.db import models

from games.models.game import Game

LONGEST_LINE = 300
MOST_BLOCKS = 500

_TOURNAMENT = "tournaments.Tournament"


class ChatLineQuerySet(models.QuerySet["ChatLine"]):
    def standing(self) -> "ChatLineQuerySet":
        """Keep the lines that are not removed, and not by anyone who is banned or deleted."""
        return self.filter(removed=False, author__is_active=True)


class ChatLine(models.Model):
    # It has one of these two, as a Mute has.
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="chat_lines", db_index=False)
    tournament = models.ForeignKey(_TOURNAMENT, models.CASCADE, null=True, related_name="chat_lines")
    # A deleted user's lines go too, but for those with an open report. Only staff can read these.
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="chat_lines"
    )
    by_spectator = models.BooleanField(default=False)  # Then it is kept from the players until the end.
    text = models.CharField(max_length=LONGEST_LINE)
    said_at = models.DateTimeField(auto_now_add=True)
    removed = models.BooleanField(default=False)  # By staff.

    objects = ChatLineQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["game", "by_spectator", "-id"])]

    def __str__(self) -> str:
        return self.text


class Mute(models.Model):
    """Someone has turned one chat off."""

    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="mutes", db_index=False)
    tournament = models.ForeignKey(_TOURNAMENT, models.CASCADE, null=True, related_name="mutes")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "user"], name="one_mute_a_table"),
            models.UniqueConstraint(fields=["tournament", "user"], name="one_mute_a_tournament"),
        ]

    def __str__(self) -> str:
        return f"{self.user} muted {self.game_id or self.tournament_id}"


class BlockQuerySet(models.QuerySet["Block"]):
    def keep_apart(self, *user_ids: int | None) -> bool:
        """Tell whether any of the users has blocked another (H16)."""
        return self.filter(user__in=user_ids, blocked__in=user_ids).exists()

    def kept_apart_from(self, user_ids: Collection[int]) -> dict[int, set[int]]:
        """Return, for each of these users, everyone whom they must not be paired with."""
        others: dict[int, set[int]] = {user_id: set() for user_id in user_ids}
        blocks = self.filter(models.Q(user__in=user_ids) | models.Q(blocked__in=user_ids))
        for pair in blocks.values_list("user", "blocked"):
            for one, other in (pair, pair[::-1]):
                if one in others:
                    others[one].add(other)
        return others


class Block(models.Model):
    """`user` reads nothing by `blocked`, and the two are never paired."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    # In whose chat the block was made, so that what was said there can still be reported.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    tournament = models.ForeignKey(_TOURNAMENT, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = BlockQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "blocked"], name="one_block_a_pair"),
            models.CheckConstraint(condition=~models.Q(user=models.F("blocked")), name="no_block_of_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.user} blocked {self.blocked}"


class Report(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        REMOVED = "removed", "Line removed"
        BANNED = "banned", "Author banned"

    line = models.ForeignKey(ChatLine, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["line", "reporter"], name="one_report_a_reader")]

    def __str__(self) -> str:
        return f"Report {self.pk}"
