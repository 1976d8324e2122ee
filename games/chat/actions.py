"""What people do in a chat. Each change is announced, and open chats then read themselves again."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.chat.venues import Venue
from games.models import Block, ChatLine, Mute, Report
from games.models.chat import MOST_BLOCKS
from games.play.announcements import announce, user_group


def announce_chat(venue: Venue) -> None:
    announce(venue.group, "chat")


def refresh_lines_of(user_id: int) -> None:
    """Have every chat that holds lines of this user's read again."""
    for venue in set(map(Venue.of, ChatLine.objects.filter(author=user_id).only("game", "tournament"))):
        announce_chat(venue)


def say(venue: Venue, user_id: int, text: str) -> None:
    by_spectator = venue.is_spectator(user_id)
    ChatLine.objects.create(**venue.fields, author_id=user_id, by_spectator=by_spectator, text=text)
    announce_chat(venue)


def set_muted(venue: Venue, user_id: int, *, muted: bool) -> None:
    if muted:
        Mute.objects.get_or_create(**venue.fields, user_id=user_id)
    else:
        Mute.objects.filter(**venue.fields, user=user_id).delete()
    announce_chat(venue)


def block(user_id: int, other_id: int, venue: Venue | None = None) -> None:
    if user_id == other_id:
        raise ValidationError(gettext("You cannot block yourself."))
    if Block.objects.filter(user=user_id).exclude(blocked=other_id).count() >= MOST_BLOCKS:
        text = gettext("You have reached the limit of blocked players, %(most)s. Unblock somebody first.")
        raise ValidationError(text % {"most": MOST_BLOCKS})
    Block.objects.get_or_create(user_id=user_id, blocked_id=other_id, defaults=venue.fields if venue else {})
    announce(user_group(user_id), "chat")


def unblock(user_id: int, block_id: int) -> None:
    Block.objects.filter(pk=block_id, user=user_id).delete()
    announce(user_group(user_id), "chat")


def report(line: ChatLine, user_id: int) -> None:
    if user_id == line.author_id:
        raise ValidationError(gettext("You cannot report yourself."))
    Report.objects.get_or_create(line=line, reporter_id=user_id)
