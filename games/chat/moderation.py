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
    _close_reports(lines, Report.Status.DISMISSED)


@transaction.atomic
def remove(lines: Collection[ChatLine], verdict: Report.Status = Report.Status.REMOVED) -> None:
    """Hide these lines from everyone but staff, and close their reports."""
    ChatLine.objects.filter(pk__in=[line.pk for line in lines]).update(removed=True)
    _close_reports(lines, verdict)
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


def _close_reports(lines: Collection[ChatLine], verdict: Report.Status) -> None:
    """Close all the reports of these lines, and delete the lines of deleted users.

    A dismissal leaves an earlier verdict as it is.
    """
    reports = Report.objects.filter(line__in=lines)
    if verdict == Report.Status.DISMISSED:
        reports = reports.filter(status=Report.Status.OPEN)
    reports.update(status=verdict)
    ChatLine.objects.filter(pk__in=[line.pk for line in lines], author=None).delete()
