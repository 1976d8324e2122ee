from typing import Any

from django import template

from games.people import challenges, follows
from games.people.models import Follow

register = template.Library()


@register.inclusion_tag("people/relationship.html", takes_context=True)
def relationship(context: template.RequestContext, player: Any) -> dict[str, Any]:
    """Show on a profile how the viewer stands with its player, and the buttons that reach them."""
    viewer = context.request.user.pk or 0
    score = challenges.score_between(viewer, player.pk)
    return {
        "player": player,
        "user": context.request.user,
        "is_followed": Follow.objects.filter(user=viewer, followed=player).exists(),
        "is_online": player.pk in follows.online_for(viewer),
        "may_challenge": challenges.may_challenge(viewer, player.pk),
        "score": any(score) and score,
        "back": player.get_absolute_url(),
    }
