"""Analyses wait in the database, and each server process works on one at a time.

A verdict is stored as soon as it is found, so after a crash the work goes on from there.
"""

import logging
from concurrent.futures import BrokenExecutor
from datetime import timedelta
from itertools import pairwise

import msgspec
from django.db import Error as DatabaseError
from django.utils import timezone
from django.utils.translation import gettext

from games.bots.coaching import share_of_effort
from games.coach.models import Analysis
from games.live.tasks import in_thread
from games.models import Seat
from games.play import PlayError
from games.play.history import moves_of
from games.workers.computer import sight_of
from games.workers.judge_pool import judges
from oracion_site.web.transactions import write_transaction

POLL_SECONDS = 1
LEASE = timedelta(seconds=20)
MOST_FOR_A_PLAYER = 2
MOST_UNFINISHED = 50

logger = logging.getLogger(__name__)


@write_transaction()
def ask(seat: Seat, user_id: int) -> None:
    if Analysis.objects.filter(seat=seat).exists():
        return
    unfinished = Analysis.objects.unfinished()
    if unfinished.filter(user=user_id).count() >= MOST_FOR_A_PLAYER:
        raise PlayError(gettext("The coach is still going through your other games. Ask again after those."))
    if unfinished.count() >= MOST_UNFINISHED:
        raise PlayError(gettext("Too many games are waiting for the coach. Please ask again later."))
    Analysis.objects.get_or_create(seat=seat, user_id=user_id)


async def work() -> None:
    """Finish the oldest analysis that nobody is working on, if there is one."""
    if not (analysis := await in_thread(_claim)):
        return
    seat, moves = analysis.seat, await in_thread(moves_of, analysis.seat.game_id)
    decisions = [(before.position, move.move) for before, move in pairwise(moves) if move.seat == seat.index]
    with judges(share_of_effort(len(decisions))) as judge:
        for position, played in decisions[len(analysis.document) :]:
            try:
                sight = await in_thread(sight_of, seat, position)
                # A correction to the rules may have forbidden the move since.
                verdict = await judge(sight, played) if played in sight.moves else None
            except (BrokenExecutor, DatabaseError):
                raise  # The game is not at fault, so it is taken up again when the lease runs out.
            except Exception:
                logger.exception("The coach could not judge a move of game %s", seat.game_id)
                verdict = None
            analysis.document.append(msgspec.to_builtins(verdict))
            if not await in_thread(_renew, analysis):
                return


def _claim() -> Analysis | None:
    """Nearly every poll finds nothing, so a join would be wasted."""
    analysis = Analysis.objects.filter(due_at__lte=timezone.now()).prefetch_related("seat__game").first()
    return analysis if analysis and _renew(analysis) else None


def _renew(analysis: Analysis) -> bool:
    """Store the progress with a new lease, unless the analysis is gone or another process has taken it."""
    held = Analysis.objects.filter(pk=analysis.pk, due_at=analysis.due_at)
    analysis.due_at = timezone.now() + LEASE if len(analysis.document) < analysis.seat.moves_made else None
    return bool(held.update(document=analysis.document, due_at=analysis.due_at))
