"""The task that plays a report, from wherever it had got to."""

from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from itertools import islice

import msgspec
from django.db import Error as DatabaseError
from django.db.models import F
from django_tasks import task
from msgspec.structs import replace

from cards.models import CardVersion
from games.bots.simulation import Match, play_match
from games.bots.tally import Tally
from games.engine.card import Card
from games.lab.workers import run_batches, spare_workers
from games.models import BalanceReport

MOST_ATTEMPTS = 5
_LEVELS = ("normal", "normal")
_ROUND = 20  # Games of each match. A crash loses no more, and a cancelled report stops after that many.

Status = BalanceReport.Status


@task
def run_report(report_id: int) -> None:
    unfinished = BalanceReport.objects.unfinished().filter(pk=report_id)
    unfinished.filter(attempts__gte=MOST_ATTEMPTS).update(
        status=Status.FAILED, failure=f"Its process died {MOST_ATTEMPTS} times in a row. Is memory short?"
    )
    unfinished.update(status=Status.RUNNING, attempts=F("attempts") + 1)
    try:
        if report := unfinished.first():
            _play(report)
    except (BrokenExecutor, DatabaseError):
        raise  # The report is not at fault. It stays unfinished, and so is taken up again.
    except Exception as error:
        unfinished.update(status=Status.FAILED, failure=f"A game could not be played: {error!r}")
        raise


def matches_of(report: BalanceReport) -> list[Match]:
    plan = report.plan
    specs = {str(version.pk): version.spec for version in CardVersion.objects.filter(pk__in=plan.versions)}
    if plan.swap:
        # Several versions of the card may meet, and the rules tell cards apart by their ids.
        for key, suffix in ((plan.swap.card, "draft"), (plan.swap.replaced, "earlier")):
            if sum(spec.id == specs[key].id for spec in specs.values()) > 1:
                specs[key] = replace(specs[key], id=f"{specs[key].id}--{suffix}")
    cards = {key: Card(spec) for key, spec in specs.items()}
    catalogue = sorted(cards.values(), key=lambda card: card.id)
    decks = [[cards[key] for key in lineup.versions] for lineup in plan.lineups]
    return [
        Match(report.game, _LEVELS, [(decks[one], decks[other])], catalogue, f"{report.seed}:{one}:{other}")
        for one, other in plan.pairings
    ]


def play_rounds(matches: Sequence[Match], numbers: range) -> Generator[list[Tally], None, None]:
    """Yield a tally for each match, for each few of these games."""
    with closing(run_batches(play_match, matches, numbers, _ROUND, spare_workers())) as batches:
        while tallies := [batch.result for batch in islice(batches, len(matches))]:
            yield tallies


def _play(report: BalanceReport) -> None:
    tallies, played = report.tallies, report.played
    with closing(play_rounds(matches_of(report), range(played, report.games))) as rounds:
        for latest in rounds:
            # One statement keeps the write lock brief. It updates nothing if the report was cancelled or
            # another process has stored this round, so no game counts twice.
            unchanged = BalanceReport.objects.unfinished().filter(pk=report.pk, played=played)
            tallies = [old + new for old, new in zip(tallies, latest, strict=True)]
            played = tallies[0].games
            status = Status.DONE if played == report.games else Status.RUNNING
            results = msgspec.to_builtins(tallies)
            if not unchanged.update(results=results, played=played, status=status, attempts=0):
                return
