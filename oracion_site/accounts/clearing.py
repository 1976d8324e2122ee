"""Clears away idle guests who have nothing stored, and sessions that have expired."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Game, Seat
from oracion_site.accounts.models import User

IDLE_AFTER = timedelta(days=7)
_BATCH = 50  # On SQLite, moves wait for each transaction.


def clear_guests() -> int:
    """Delete expired sessions and idle guests, and return the number of guests."""
    SessionStore.clear_expired()
    found = list(_idle_guests().values_list("pk", flat=True))
    cleared = 0
    for start in range(0, len(found), _BATCH):
        # They are read again under a lock, since one of them may have stored something meanwhile.
        with transaction.atomic():
            batch = list(_idle_guests().filter(pk__in=found[start : start + _BATCH]).select_for_update())
            User.objects.filter(pk__in=[guest.pk for guest in batch]).delete()
        cleared += len(batch)
    return cleared


def _idle_guests() -> QuerySet[User]:
    """Return the old guests to whom nothing refers, except perhaps a seat in a game that was called off."""
    long_ago = timezone.now() - IDLE_AFTER
    guests = User.objects.filter(is_guest=True, is_active=True, date_joined__lt=long_ago)
    for relation in User._meta.related_objects:
        owned = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
        if relation.related_model is Seat:
            owned = owned.exclude(game__status=Game.Status.CANCELLED, game__created_at__lt=long_ago)
        guests = guests.exclude(Exists(owned))
    return guests
