"""What each Ally would deal in the coming combat, shown between the Fields."""

from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.engine.amber.forecast import Forecast
from games.tables.reader import Reader
from games.tables.rendering import render

_LONGEST_NAME = 15  # A longer one does not fit between two places.


def blows(reader: Reader, ahead: Forecast, index: int) -> tuple[str, str]:
    """Returns what the far and the near Ally of a column would do."""
    return _blow(reader, ahead, reader.far, index), _blow(reader, ahead, reader.near, index)


def _blow(reader: Reader, ahead: Forecast, seat: int, index: int) -> str:
    enemy = reader.facing(seat)
    own = ahead.fates[seat]
    if index >= len(own) or (amount := own[index].blow) is None:
        return ""
    way = "up" if seat == reader.near else "down"
    if own[index].strikes_player:
        return _on_a_player(
            way, amount, None if enemy == reader.seat else reader.name(enemy), reader.language
        )
    return _on_an_ally(way, amount, own[index].kills, reader.language)


# In both of these the language is the active one, and is passed only as part of the cache's key.


@lru_cache(maxsize=1024)
def _on_a_player(way: str, amount: int, name: str | None, language: str) -> SafeString:
    if name is None:
        words = gettext("%(amount)s to you") % {"amount": amount}
    else:
        words = gettext("%(amount)s to %(player)s") % {"amount": amount, "player": _shortened(name)}
    return render("amber/blow", way=way, amount=amount, emblem="heart", words=words)


@lru_cache(maxsize=1024)
def _on_an_ally(way: str, amount: int, dies: bool, language: str) -> SafeString:
    if dies:
        emblem, words = "skull", ngettext("%(amount)s wound: dies", "%(amount)s wounds: dies", amount)
    else:
        emblem, words = "sword", ngettext("%(amount)s wound", "%(amount)s wounds", amount)
    return render("amber/blow", way=way, amount=amount, emblem=emblem, words=words % {"amount": amount})


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
