"""Locks a tournament for a change.

A game that ends locks its tournament. So whoever holds a tournament must not wait for a game, and leaves the
annulling of games to `progress`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext

from games.play.announcements import announce
from games.play.deadlines import site_time
from games.tournaments.models import Tournament
from oracion_site.web.errors import NotFoundError
from oracion_site.web.transactions import write_transaction


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    """Hold the tournament for one transaction."""
    with write_transaction():
        if not (tournament := Tournament.objects.select_for_update().filter(pk=tournament_id).first()):
            raise no_such_tournament()
        yield tournament


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    """Hold the tournament, and then save it, announce it, and have `progress` look at it."""
    with locked(tournament_id) as tournament:
        yield tournament
        tournament.due_at = timezone.now()
        save_and_announce(tournament)


def save_and_announce(tournament: Tournament) -> None:
    tournament.version += 1
    tournament.save()
    announce(tournament_group(tournament.pk))


def tournament_group(tournament_id: str) -> str:
    return f"tournament.{tournament_id}"


def now() -> datetime:
    """Return the time by which timers run, which stands still in an outage."""
    return site_time(timezone.now())


def no_such_tournament() -> NotFoundError:
    """Return the error for a tournament that is gone, which must not be told from another club's."""
    return NotFoundError(gettext("This tournament has been deleted, or it is only for a club’s members."))
