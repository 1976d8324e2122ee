"""The only writer of clubs. A refusal raises ValidationError, and changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from games.clubs.models import Club, Membership
from games.tournaments import entries, organising
from oracion_site.web.errors import NotFoundError
from oracion_site.web.ids import unguessable_id
from oracion_site.web.transactions import write_transaction

MOST_MEMBERS = 300
MOST_CLUBS = 10  # Of one user.


@write_transaction()
def create(user_id: int, name: str) -> Club:
    _check_own_limit(user_id)
    club = Club.objects.create(name=name)
    club.memberships.create(user_id=user_id, is_organiser=True)
    return club


def join(club_id: str, user_id: int) -> None:
    with _locked(club_id) as club:
        if club.memberships.filter(user=user_id).exists():
            return
        _check_own_limit(user_id)
        if club.memberships.count() >= MOST_MEMBERS:
            raise ValidationError(gettext("A club has at most %(most)d members.") % {"most": MOST_MEMBERS})
        club.memberships.create(user_id=user_id)


def remove(club_id: str, user_id: int) -> None:
    """End a membership, and withdraw the member from the club's tournaments."""
    with _locked(club_id) as club:
        club.memberships.filter(user=user_id).delete()
        _check_organised(club)
        for tournament in club.tournaments.unfinished().filter(entries__user=user_id).order_by("pk"):
            entries.withdraw(tournament.pk, user_id)


def set_organiser(club_id: str, user_id: int, *, is_organiser: bool) -> None:
    with _locked(club_id) as club:
        club.memberships.filter(user=user_id).update(is_organiser=is_organiser)
        _check_organised(club)


def rename(club_id: str, name: str) -> None:
    Club.objects.filter(pk=club_id).update(name=name)


def replace_invitation(club_id: str) -> None:
    Club.objects.filter(pk=club_id).update(invitation=unguessable_id())


def end_season(club_id: str, season: int) -> None:
    """Begin the season after this one, unless another click has done so."""
    with _locked(club_id) as club:
        if club.season == season:
            if not club.tournaments.filter(season=season).exists():
                raise ValidationError(gettext("This season has had no tournament yet."))
            club.season += 1
            club.save()


def delete(club: Club) -> None:
    for tournament_id in club.tournaments.values_list("pk", flat=True):
        organising.delete(tournament_id)
    club.delete()


def leave_clubs(instance: Any, **signal: Any) -> None:
    """See to the clubs of a user who is being deleted."""
    for club_id in instance.memberships.values_list("club", flat=True):
        transaction.on_commit(partial(_carry_on, club_id))


def keep_organising(guest_id: int, account_id: int) -> None:
    """Before a guest is merged: the account runs the clubs that the guest ran."""
    run_by_guest = Membership.objects.filter(user=guest_id, is_organiser=True).values("club")
    Membership.objects.filter(user=account_id, club__in=run_by_guest).update(is_organiser=True)


def no_such_club() -> NotFoundError:
    return NotFoundError(gettext("This club has been deleted, or you are not one of its members."))


@contextmanager
def _locked(club_id: str) -> Iterator[Club]:
    with write_transaction():
        if not (club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()):
            raise no_such_club()
        yield club


def _carry_on(club_id: str) -> None:
    """If no organiser is left, the longest-standing member becomes one. If nobody is left, the club goes."""
    with suppress(NotFoundError):
        with _locked(club_id) as club:
            if heir := club.memberships.order_by("-is_organiser", "-user__is_active", "pk").first():
                heir.is_organiser = True
                heir.save()
        if not heir:
            delete(club)


def _check_organised(club: Club) -> None:
    if not club.memberships.filter(is_organiser=True).exists():
        raise ValidationError(
            gettext("A club needs an organiser. Appoint another first, or delete the club.")
        )


def _check_own_limit(user_id: int) -> None:
    if Membership.objects.filter(user=user_id).count() >= MOST_CLUBS:
        text = gettext("You can be in at most %(most)d clubs. Leave one first.")
        raise ValidationError(text % {"most": MOST_CLUBS})
