from collections.abc import Iterable

from django import template
from django.utils.translation import gettext

register = template.Library()


@register.filter
def line_up(players: Iterable[object]) -> str:
    """Name a game by its players."""
    names = list(map(str, players))
    if len(names) == 2:
        return gettext("%(one)s against %(other)s") % {"one": names[0], "other": names[1]}
    return ", ".join(names)
