"""What staff do about chat."""

from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import transaction

from games.chat.actions import announce_chat, refresh_lines_of
from games.chat.venues import Venue
from games.models import ChatLine, Report

MODERATORS_GROUP = "Moderators"
_PERMISSIONS = ("view_report", "change_report", "view_chatline", "change_chatline")


def load_moderators_group() -> None:
    """Create the moderators' group. It may not change users: whoever sets a password can take the account."""
    group, _ = Group.objects.get_or_create(name=MODERATORS_GROUP)
    group.permissions.set(
        Permission.objects.filter(content_type__app_label="games", codename__in=_PERMISSIONS)
    )


@transaction.atomic
def dismiss(lines: Collection[ChatLine]) -> None:
    """Close the open reports of these lines. An earlier verdict stays as it is."""
    Report.objects.filter(line__in=lines, status=Report.Status.OPEN).update(status=Report.Status.DISMISSED)
    _delete_authorless(lines)


@transaction.atomic
def remove(lines: Collection[ChatLine], verdict: Report.Status = Report.Status.REMOVED) -> None:
    """Hide these lines from everyone but staff, and close their reports."""
    ChatLine.objects.filter(pk__in=[line.pk for line in lines]).update(removed=True)
    Report.objects.filter(line__in=lines).update(status=verdict)
    _delete_authorless(lines)
    for venue in set(map(Venue.of, lines)):
        announce_chat(venue)


def set_banned(user: Any, *, banned: bool) -> None:
    """A ban shuts the user out, concedes their games, and hides their lines and their challenge."""
    user.is_active = not banned
    user.save(update_fields=["is_active"])  # Saving is what closes their sockets and concedes.
    refresh_lines_of(user.pk)


def delete_lines_of(user_id: int) -> None:
    """Delete a user's lines, but for those that staff have yet to judge."""
    refresh_lines_of(user_id)  # The lines say which chats to tell, and those hear after the commit.
    ChatLine.objects.filter(author=user_id).exclude(reports__status=Report.Status.OPEN).delete()


def _delete_authorless(lines: Collection[ChatLine]) -> None:
    """A deleted user's lines were kept only until staff had judged them."""
    ChatLine.objects.filter(pk__in=[line.pk for line in lines], author=None).delete()
