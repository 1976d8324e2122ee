from concurrent.futures import BrokenExecutor
from datetime import timedelta

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from cards.models import Deck
from games.lab import reports, running
from games.lab.page import ReportPage
from games.lab.supervisor import claim_lease, release_lease, renew_lease
from games.lab.workers import spare_workers
from games.models import LabLease
from tests.cards.samples import published
from tests.games.lab.helpers import card_report, creature, deck_report, fresh


def failing(error):
    def fail(*args):
        raise error

    return fail


@pytest.mark.slow
def test_an_interrupted_report_goes_on_to_the_same_result(run):
    whole, interrupted = run(deck_report(60)), deck_report(60)
    with pytest.raises(BrokenExecutor):
        run(interrupted, failing(BrokenExecutor()))
    assert (fresh(interrupted).status, fresh(interrupted).played) == ("running", 20)
    assert (run(interrupted).status, fresh(interrupted).results) == ("done", whole.results)


@pytest.mark.slow
def test_two_workers_on_one_report_count_no_game_twice(run):
    whole, shared = run(deck_report(60)), deck_report(60)

    def another_gets_ahead():
        with pytest.raises(BrokenExecutor):
            run(shared, failing(BrokenExecutor()))

    assert run(shared, another_gets_ahead).played == 40
    assert run(shared).results == whole.results


@pytest.mark.slow
def test_later_edits_change_nothing(run):
    card = creature("Titan", "3d20")
    before, after = run(card_report(card, 20)), card_report(card, 20)
    assert ReportPage(after).changed_since == []
    creature("Titan", "1d6")
    creature("Stoat", "4d20", published)
    creature("Otter", "4d20")  # A mere draft.
    Deck.objects.all().delete()
    assert run(after).results == before.results
    assert ReportPage(fresh(after)).changed_since == ["Stoat", "Titan"]


def test_a_cancelled_report_stops_and_keeps_its_games(run):
    report = deck_report(100)
    stopped = run(report, lambda: reports.cancel(report))
    assert (stopped.status, stopped.played, stopped.tallies[0].games) == ("cancelled", 20, 20)
    assert run(report).played == 20


def test_a_fault_in_a_game_fails_the_report_and_is_named(run):
    report = deck_report(60)
    with pytest.raises(LookupError):
        run(report, failing(LookupError("hare")))
    assert (fresh(report).status, ReportPage(fresh(report)).verdict) == ("failed", None)
    assert "LookupError('hare')" in fresh(report).failure


def test_a_report_that_keeps_killing_its_process_is_given_up(field, monkeypatch):
    report = deck_report(20)
    monkeypatch.setattr(running, "play_rounds", failing(BrokenExecutor()))
    for _ in range(running.MOST_ATTEMPTS):
        with pytest.raises(BrokenExecutor):
            running.run_report.call(report.pk)
    running.run_report.call(report.pk)
    assert fresh(report).status == "failed"


def test_a_dead_workers_report_is_queued_again_once_and_first(field):
    interrupted, waiting = deck_report(20), deck_report(20)
    DBTaskResult.objects.ready().first().claim("dead")
    for _ in range(2):
        reports.requeue_interrupted()
    assert [task.args_kwargs["args"] for task in DBTaskResult.objects.all()] == [
        [interrupted.pk],
        [waiting.pk],
    ]
    assert DBTaskResult.objects.ready().count() == 2


def test_one_process_has_the_lease_until_it_falls_silent(db):
    first = claim_lease()
    assert (claim_lease(), renew_lease(first)) == (None, True)
    LabLease.objects.update(until=timezone.now() - timedelta(seconds=1))
    second = claim_lease()
    release_lease(first)
    assert (renew_lease(first), claim_lease()) == (False, None)
    release_lease(second)
    assert claim_lease()


@pytest.mark.parametrize(("cores", "workers"), [(1, 1), (2, 1), (4, 3), (64, 4)])
def test_a_core_stays_free(monkeypatch, cores, workers):
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(cores), raising=False)
    assert spare_workers() == workers
