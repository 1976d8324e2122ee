"""What each Ally would deal in the coming combat, shown between the Fields."""

from django.utils.translation import gettext, ngettext

from games.engine.amber.forecast import Forecast
from games.tables.reader import Reader
from games.tables.rendering import render_cached

_LONGEST_NAME = 15  # A longer one does not fit between two places.


def blows(reader: Reader, ahead: Forecast, index: int) -> tuple[str, str]:
    """Returns what the far and the near Ally of a column would do."""
    return _blow(reader, ahead, reader.far, index), _blow(reader, ahead, reader.near, index)


def _blow(reader: Reader, ahead: Forecast, seat: int, index: int) -> str:
    enemy = reader.facing(seat)
    own = ahead.fates[seat]
    if index >= len(own) or (amount := own[index].blow) is None:
        return ""
    values = {"amount": amount, "player": _shortened(reader.name(enemy))}
    if own[index].strikes_player and enemy == reader.seat:
        emblem, words = "heart", gettext("%(amount)s to you")
    elif own[index].strikes_player:
        emblem, words = "heart", gettext("%(amount)s to %(player)s")
    elif own[index].kills:
        emblem, words = "skull", ngettext("%(amount)s wound: dies", "%(amount)s wounds: dies", amount)
    else:
        emblem, words = "sword", ngettext("%(amount)s wound", "%(amount)s wounds", amount)
    way = "up" if seat == reader.near else "down"
    return render_cached("amber/blow", way=way, amount=amount, emblem=emblem, words=words % values)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
