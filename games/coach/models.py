import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone

from games.bots.coaching import Verdict


class AnalysisQuerySet(models.QuerySet["Analysis"]):
    def unfinished(self) -> "AnalysisQuerySet":
        return self.filter(due_at__isnull=False)


class Analysis(models.Model):
    """The coach's verdicts on one player's moves. Until it has them all, this is a job in the queue."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="analyses")
    seat = models.OneToOneField("games.Seat", models.CASCADE, related_name="+")
    created_at = models.DateTimeField("asked", auto_now_add=True)
    # A Verdict for each of the seat's moves so far, or null for one that could not be judged.
    document = models.JSONField(default=list)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)  # Or a lease's end.

    objects = AnalysisQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"Analysis {self.pk}"

    @property
    def verdicts(self) -> list[Verdict | None]:
        return msgspec.convert(self.document, list[Verdict | None])
