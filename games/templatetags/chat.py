from typing import Any

from django import template

from games.chat.conversation import Conversation
from games.chat.venues import Venue
from games.models import Audience
from games.models.chat import LONGEST_LINE
from games.play.snapshot import Snapshot

register = template.Library()

register.filter("has_chat", lambda game: game.policy.has_chat)
register.filter("venue_at", lambda game: Venue.at_table(game))
register.filter("chat_url", lambda line: f"{Venue.of(line).url}chat/")


@register.simple_tag(takes_context=True)
def chat_of(context: template.Context, game: Snapshot | Venue) -> dict[str, Any]:
    venue = game if isinstance(game, Venue) else Venue.at_table(game)
    viewer = context["request"].user.pk
    conversation = Conversation(venue)
    chat_filter = conversation.filter_for(viewer)
    return {
        "lines": conversation.lines_for(chat_filter),
        "chat_filter": chat_filter,
        "ears": chat_filter,  # Its name in release 1.0.0.
        "as_player": viewer in venue.players,
        "longest": LONGEST_LINE,
    }


@register.simple_tag
def spectators_of(game: Snapshot) -> int:
    return Audience.objects.filter(game=game.id).totals().get(game.id, 0)
