"""Puts reports into the task queue, and takes them out."""

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from cards.models import CardVersion, Deck
from games.lab.plan import Plan
from games.lab.running import run_report
from games.models import BalanceReport

MOST_GAMES = 300_000
MOST_UNFINISHED = 20


@transaction.atomic
def start(
    plan: Plan, games: int, deck: Deck, version: CardVersion | None = None, author_id: int | None = None
) -> BalanceReport:
    if (total := games * len(plan.pairings)) > MOST_GAMES:
        raise ValidationError(
            f"That comes to {total:,} games, and a report may have {MOST_GAMES:,}. Choose a smaller sample."
        )
    if BalanceReport.objects.unfinished().count() >= MOST_UNFINISHED:
        raise ValidationError(
            f"{MOST_UNFINISHED} reports are unfinished already. Wait for one, or cancel one."
        )
    report = BalanceReport.objects.create(
        subject=version.spec.name.en if version else deck.name_en,
        game=deck.game,
        version=version,
        deck=deck,
        author_id=author_id,
        document=msgspec.to_builtins(plan),
        games=games,
    )
    run_report.enqueue(report.pk)
    return report


def cancel(report: BalanceReport) -> bool:
    """Cancel a report and keep what it has played. Return False if it had already ended."""
    unfinished = BalanceReport.objects.unfinished().filter(pk=report.pk)
    return bool(unfinished.update(status=BalanceReport.Status.CANCELLED))


@transaction.atomic
def requeue_interrupted() -> None:
    """Queue a dead worker's reports again, which django-tasks does not. Call this only while none runs."""
    tasks = DBTaskResult.objects.filter(task_path=run_report.module_path)
    tasks.exclude(status=TaskResultStatus.READY).delete()
    queued = [arguments["args"][0] for arguments in tasks.values_list("args_kwargs", flat=True)]
    for report in BalanceReport.objects.unfinished().exclude(pk__in=queued).order_by("pk"):
        run_report.using(priority=1).enqueue(report.pk)
