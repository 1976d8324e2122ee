from typing import Any

from django import template

from games.chat.conversation import Conversation
from games.models import Audience
from games.models.chat import LONGEST_LINE
from games.play.snapshot import Snapshot

register = template.Library()

register.filter("has_chat", lambda game: game.policy.has_chat)


@register.simple_tag(takes_context=True)
def chat_of(context: template.Context, game: Snapshot) -> dict[str, Any]:
    viewer = context["request"].user.pk
    conversation = Conversation(game)
    chat_filter = conversation.filter_for(viewer)
    return {
        "lines": conversation.lines_for(chat_filter),
        "chat_filter": chat_filter,
        "as_player": game.seat_of(viewer) is not None,
        "longest": LONGEST_LINE,
    }


@register.simple_tag
def spectators_of(game: Snapshot) -> int:
    return Audience.objects.filter(game=game.id).totals().get(game.id, 0)
