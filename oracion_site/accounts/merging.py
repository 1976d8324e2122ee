"""Moves all that a guest has to the account which they logged in to."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from games.chat.actions import refresh_lines_of
from games.clubs.membership import keep_organising
from games.journeys.daily import keep_scored_attempts
from games.models import Placing, Record, Seat
from games.play.handover import hand_over
from games.tournaments.entries import keep_one_entry
from oracion_site.accounts.models import User


@transaction.atomic
def merge_guest(guest: User, account: User) -> bool:
    """Merge and delete the guest. Tell whether that ended a game in which the account had the other seat."""
    if not User.objects.select_for_update(no_key=True).filter(pk=guest.pk, is_guest=True):
        return False  # An earlier click on the button has merged the guest.
    User.objects.filter(pk=account.pk, avatar="").update(avatar=guest.avatar)
    ended_a_game = hand_over(guest.pk, account.pk)
    for settle_clashes in (keep_scored_attempts, keep_one_entry, keep_organising):
        settle_clashes(guest.pk, account.pk)
    for relation in User._meta.related_objects:
        if relation.related_model in (Seat, Record, Placing):
            continue
        column = relation.field.name
        owned = relation.field.model._base_manager.filter(**{column: guest})
        for pk in list(owned.values_list("pk", flat=True)):
            # What the account cannot have, such as a second block of one person, goes with the guest.
            with suppress(IntegrityError), transaction.atomic():
                owned.filter(pk=pk).update(**{column: account})
    guest.delete()
    refresh_lines_of(account.pk)
    return ended_a_game
