"""What journeys add to other pages, and the filters of their own."""

from typing import Any

from django import template
from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import get_language, gettext

from cards.faces.stained_glass import portrait_url
from cards.spec.card import Words
from games.journeys import daily
from games.journeys.cast import Opponent as Character
from games.journeys.models import Journey, Opponent

register = template.Library()

register.filter("portrait_url", portrait_url)


@register.filter
def in_language(words: Words) -> str:
    return words.in_language(get_language())


@register.filter
def difficulty_name(difficulty: int) -> str:
    names = (gettext("Stroll"), gettext("Trek"), gettext("Climb"), gettext("Ordeal"), gettext("Legend"))
    return names[difficulty - 1]


@register.simple_tag(takes_context=True)
def result_line(context: template.RequestContext, journey: Journey) -> str:
    return daily.result_line(journey, context.request.build_absolute_uri(reverse("journeys:daily")))


@register.simple_tag
def journeys_under_way(user: Any) -> list[Journey]:
    return list(Journey.objects.of(user.pk).under_way().for_listing().order_by("-updated_at"))


@register.simple_tag
def characters(game: str) -> list[Character]:
    return [opponent.spec for opponent in Opponent.objects.filter(game=game, in_use=True)]


@register.inclusion_tag("journeys/record.html")
def journey_record(player: Any, game: str) -> dict[str, Any]:
    """Show how many journeys a player has finished and cleared, by difficulty and then the daily ones."""
    finished = Journey.objects.of(player.pk).filter(game=game).exclude(result="")
    rows = finished.values("difficulty", is_daily=Q(day__isnull=False)).annotate(
        finished=Count("pk"), cleared=Count("pk", filter=Q(result=Journey.CLEARED))
    )
    return {"rows": rows.order_by("is_daily", "difficulty")}
