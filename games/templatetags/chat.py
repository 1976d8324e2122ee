from typing import Any

from django import template

from cards.visitors import user_id
from games.chat.conversation import Conversation, has_chat
from games.models import Audience
from games.models.chat import LONGEST_LINE
from games.play.snapshot import Snapshot

register = template.Library()

register.filter(has_chat)


@register.simple_tag(takes_context=True)
def chat_of(context: template.Context, game: Snapshot) -> dict[str, Any]:
    viewer = user_id(context["request"])
    conversation = Conversation(game)
    ears = conversation.ears_of(viewer)
    return {
        "lines": conversation.heard_by(ears),
        "ears": ears,
        "as_player": game.seat_of(viewer) is not None,
        "longest": LONGEST_LINE,
    }


@register.simple_tag
def spectators_of(game: Snapshot) -> int:
    return Audience.objects.filter(game=game.id).totals().get(game.id, 0)
