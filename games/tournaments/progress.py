"""Does what is due in a tournament, in short transactions between which moves can be made.

Each step is read from what is stored, and checks again under the lock. So it happens once, however many
processes try it and wherever one of them dies.
"""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import F, Min
from django.utils import timezone

from games import play
from games.live.tasks import in_thread, spawn
from games.play.deadlines import LEASE
from games.tournaments import matches, rounds
from games.tournaments.locking import locked, now, save_and_announce
from games.tournaments.models import Entry, Match, Tournament
from games.tournaments.pairing import SWISS, SYSTEMS
from games.tournaments.pairing.field import Field, Pairing
from games.tournaments.sealed import building
from games.workers.low_priority import end_with_parent
from oracion_site.web.transactions import write_transaction

POLL_SECONDS = 0.5
LONGEST_OPEN = timedelta(days=30)  # A tournament that is not started by then is cancelled.

_MOST_AT_ONCE = 2  # In each poll, since each takes one of the threads that sockets and clocks use.
_LARGE_FIELD = 64

Step = Callable[[], None]


async def attend_to_due_tournaments() -> None:
    for tournament_id in await in_thread(claim_due):
        spawn(in_thread(attend, tournament_id))


def claim_due() -> list[str]:
    due = Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    return [pk for pk in due.values_list("pk", flat=True)[:_MOST_AT_ONCE] if claim(pk)]


@write_transaction()
def claim(tournament_id: str) -> bool:
    """Put a tournament that is due off by a lease, so that other processes leave it unless this one dies."""
    due = Tournament.objects.filter(pk=tournament_id, due_at__lte=timezone.now())
    return bool(due.update(due_at=timezone.now() + LEASE))


def attend(tournament_id: str) -> None:
    while steps := _steps_due(tournament_id):
        for step in steps:
            step()


def move_timers(gap: timedelta, **signal: Any) -> None:
    """Give an outage back to the timers, as the games' clocks get it back (H11)."""
    timed = Tournament.objects.filter(status=Tournament.Status.RUNNING).exclude(due_at=None)
    ids = list(timed.select_for_update().order_by("pk").values_list("pk", flat=True))
    Entry.objects.building().filter(tournament__in=ids).update(builds_until=F("builds_until") + gap)
    Tournament.objects.filter(pk__in=ids).update(
        builds_until=F("builds_until") + gap, next_round_at=F("next_round_at") + gap, due_at=timezone.now()
    )


def _steps_due(tournament_id: str) -> list[Step]:
    """Return the next steps. If there are none, note when to look again."""
    with locked(tournament_id) as tournament:
        if not (steps := _annulments(tournament) or _next_steps(tournament)):
            tournament.due_at = _next_deadline(tournament)
            tournament.save(update_fields=["due_at"])
    return steps


def _annulments(tournament: Tournament) -> list[Step]:
    running = tournament.matches.exclude(running_game=None)
    pointless = running.exclude(first_score=None) if tournament.is_unfinished else running
    return [partial(_annul, game_id) for game_id in pointless.values_list("running_game", flat=True)]


def _next_steps(tournament: Tournament) -> list[Step]:
    def for_each(step: Callable[[Tournament, int], None], rows: Any) -> list[Step]:
        return [partial(under_lock, tournament.pk, step, pk) for pk in rows.values_list("pk", flat=True)]

    if tournament.status == Tournament.Status.OPEN and tournament.created_at + LONGEST_OPEN <= now():
        return [partial(under_lock, tournament.pk, _expire)]
    if tournament.status != Tournament.Status.RUNNING:
        return []
    builders = tournament.entries.building()
    if steps := for_each(building.open_packs, builders.filter(pool=[])):
        return steps
    if steps := for_each(building.complete_deck, builders.filter(builds_until__lte=now())):
        return steps
    if tournament.builds_until and not builders.playing().exists():
        return [partial(under_lock, tournament.pk, _end_building)]
    if tournament.next_round_at and tournament.next_round_at <= now():
        return [partial(_pair, tournament)]
    return for_each(_start_match, tournament.matches.open().filter(running_game=None))


def _next_deadline(tournament: Tournament) -> datetime | None:
    if tournament.status == Tournament.Status.OPEN:
        return tournament.created_at + LONGEST_OPEN
    first_builder = tournament.entries.aggregate(until=Min("builds_until"))["until"]
    return min(filter(None, (first_builder, tournament.next_round_at)), default=None)


def under_lock(tournament_id: str, step: Callable[..., None], *arguments: int) -> None:
    with locked(tournament_id) as tournament:
        if tournament.is_unfinished:
            step(tournament, *arguments)
            save_and_announce(tournament)


def _annul(game_id: str) -> None:
    play.annul(game_id)
    with write_transaction():
        Match.objects.filter(running_game=game_id).update(running_game=None)


def _expire(tournament: Tournament) -> None:
    if tournament.status == Tournament.Status.OPEN:
        rounds.end(tournament, Tournament.Status.CANCELLED)


def _end_building(tournament: Tournament) -> None:
    if tournament.builds_until and not tournament.entries.building().playing().exists():
        tournament.builds_until = None
        if not tournament.next_round_at:  # Otherwise the organiser has called the round already.
            rounds.call_next(tournament, timedelta())


def _pair(as_read: Tournament) -> None:
    """Pair with no lock held. If the tournament has changed meanwhile, the pairing is dropped."""
    field = rounds.next_field(as_read)
    pairings = _pairings(as_read.system, field)
    with locked(as_read.pk) as tournament:
        if tournament.version == as_read.version:
            rounds.begin(tournament, field, pairings)
            save_and_announce(tournament)


def _pairings(system: str, field: Field) -> list[Pairing]:
    """A large matching gets a process of its own, since the library holds the GIL while it works."""
    if system != SWISS or len(field.present) <= _LARGE_FIELD:
        return SYSTEMS[system].pair(field)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent) as pool:
        return pool.submit(SYSTEMS[system].pair, field).result()


def _start_match(tournament: Tournament, match_id: int) -> None:
    waiting = tournament.matches.open().filter(pk=match_id, running_game=None)
    if match := waiting.select_related("first__user", "second__user").first():
        matches.play_on(tournament, match)
