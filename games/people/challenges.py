"""Challenging one person. The challenge is a waiting game whose free seat is kept for them."""

from typing import Any

from django.utils.translation import gettext

from games import play
from games.clubs.models import Membership
from games.models import Block, Game, Seat
from games.people.models import Follow, Preferences
from games.play.announcements import announce, user_group
from oracion_site.web.transactions import write_transaction
from oracion_site.web.visitors import lock_user

MOST_SENT = 10


@write_transaction()
def challenge(kind: str, entrant: play.Entrant, invitee_id: int, **terms: Any) -> Game:
    host_id = entrant.user_id or 0
    lock_user(host_id)  # Or two tabs could both pass the limits.
    if host_id == invitee_id or not may_challenge(host_id, invitee_id):
        raise play.ForbiddenError(gettext("This player is not taking challenges from you."))
    sent = Game.objects.of(host_id).filter(status=Game.Status.WAITING, invitee__isnull=False)
    if sent.filter(invitee=invitee_id).exists():
        raise play.PlayError(gettext("You have already challenged this player. Wait, or call that game off."))
    if sent.count() >= MOST_SENT:
        text = gettext("At most %(most)d of your challenges can wait for an answer. Call one off first.")
        raise play.PlayError(text % {"most": MOST_SENT})
    announce(user_group(invitee_id), "inbox")
    return play.create_game(kind, [entrant], invitee_id=invitee_id, **terms)


def may_challenge(host_id: int | None, invitee_id: int) -> bool:
    """A stranger is anybody whom the invitee neither follows nor shares a club with."""
    if Block.objects.keep_apart(host_id, invitee_id):
        return False
    if Preferences.of(invitee_id).takes_strangers:
        return True
    in_a_shared_club = Membership.objects.filter(user=invitee_id, club__memberships__user=host_id or 0)
    return Follow.objects.filter(user=invitee_id, followed=host_id or 0).exists() or in_a_shared_club.exists()


def score_between(user_id: int, other_id: int) -> tuple[int, int, int]:
    """Return the games in which the user came out ahead of the other, level, and behind."""
    seats = Seat.objects.filter(user=user_id, place__isnull=False, game__seats__user=other_id)
    leads = [(other or 0) - (own or 0) for own, other in seats.values_list("place", "game__seats__place")]
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)
