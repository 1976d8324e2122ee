"""Mail about slow games. The queue is the stored games themselves, so a crash or a refusal loses nothing."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from games.models import Game, Seat
from games.models.clocks import NO_CLOCK, SLOW_CLOCKS
from games.people import mail
from games.people.models import Preferences, Reminder
from games.play.turns import LONGEST_IDLE
from oracion_site.web.transactions import write_transaction

POLL_SECONDS = 60
GRACE = timedelta(minutes=10)  # A player who is at the table moves within this, and gets no mail.
WARNING = timedelta(hours=6)
BETWEEN_MAILS = timedelta(hours=1)
RETRY = timedelta(minutes=5)

logger = logging.getLogger(__name__)


class Turn(NamedTuple):
    seat: Seat
    others: list[Seat]
    hours_left: int
    is_warning: bool


def send_due_mail() -> None:
    """Send each user who is due one mail, about all the games that wait for them."""
    if not settings.EMAIL_ENABLED:
        return
    now = timezone.now()
    wanted = Preferences.objects.filter(
        wants_mail=True, user__is_active=True, confirmed_email=F("user__email")
    )
    rested = Q(no_mail_until=None) | Q(no_mail_until__lte=now)
    playing = wanted.filter(rested, user__seats__game__status=Game.Status.PLAYING).exclude(confirmed_email="")
    for preferences in playing.select_related("user").distinct():
        turns = _turns_of(preferences.user_id, now)
        if any(map(_is_news, turns)) and _claim(preferences):
            _send(preferences, turns)


def _turns_of(user_id: int, now: datetime) -> list[Turn]:
    slow = Game.objects.of(user_id).filter(status=Game.Status.PLAYING, clock__in=(NO_CLOCK, *SLOW_CLOCKS))
    turns = []
    for game in slow.filter(expires_at__lte=now + LONGEST_IDLE - GRACE).for_listing().order_by("due_at"):
        [own] = [seat for seat in game.seats.all() if seat.user_id == user_id]
        others = [seat for seat in game.seats.all() if seat != own]
        left = (own.deadline or game.expires_at or now) - now
        if own.index in game.to_move and (own.deadline or any(seat.user_id for seat in others)):
            turns.append(Turn(own, others, left // timedelta(hours=1), left <= WARNING))
    return turns


def _is_news(turn: Turn) -> bool:
    sent = Reminder.objects.filter(seat=turn.seat, moves_made=turn.seat.moves_made)
    return not sent.filter(is_warning__gte=turn.is_warning).exists()


@write_transaction()
def _claim(as_read: Preferences) -> bool:
    """Take a lease, so that one process sends it. If that fails or dies, the lease's end is the retry."""
    unclaimed = Preferences.objects.filter(
        pk=as_read.pk, wants_mail=True, no_mail_until=as_read.no_mail_until
    )
    return bool(unclaimed.update(no_mail_until=timezone.now() + RETRY))


def _send(preferences: Preferences, turns: list[Turn]) -> None:
    try:
        mail.send_reminder(preferences, turns, is_warning=any(turn.is_warning for turn in turns))
    except OSError as error:
        logger.warning("A reminder could not be sent, and is tried again: %s", error)
        return
    with write_transaction():
        Preferences.objects.filter(pk=preferences.pk).update(no_mail_until=timezone.now() + BETWEEN_MAILS)
        for turn in turns:
            sent = {"moves_made": turn.seat.moves_made, "is_warning": turn.is_warning}
            Reminder.objects.update_or_create(sent, seat=turn.seat)
