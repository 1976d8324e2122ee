"""The players beyond the two of the large duel, at a table of three or four."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.oracion.outlook import Outlook
from games.engine.oracion.views import PlayerView, View
from games.engine.protocol import SEAT_NAMES
from games.tables.oracion.duel import throw_html
from games.tables.reader import Reader
from games.tables.slots import Slot, slots_for
from games.tables.wording import Said

_AFTER = Said(_("is after you"), _("must beat %(player)s"))


def others(reader: Reader) -> list[PlayerView]:
    """Returns them going round from the near seat."""
    players = reader.view.players
    going_round = players[reader.near :] + players[: reader.near]
    return [player for player in going_round if player.seat not in (reader.near, reader.far)]


def small_corner(reader: Reader, player: PlayerView, ahead: Outlook) -> dict[str, Any]:
    view: View = reader.view
    seat, creature, side = player.seat, player.creature, ahead.sides.get(player.seat)
    beside = [*(creature.tools if creature else ()), *player.buildings]
    names = ", ".join(reader.card_name(card.id) for card in beside)
    note = gettext("Beside it: %(cards)s.") % {"cards": names} if beside else ""
    may_follow = not (player.place or reader.looks_back) and reader.near != reader.seat
    if player.place:
        role = gettext("Out · place %(place)s") % {"place": player.place}
    else:
        role = _AFTER.about(reader, view.rivals[seat])
    return {
        "role": role,
        "is_out": bool(player.place),
        "is_pursuer": view.rivals[seat] == reader.near,
        "creature": creature and Slot(reader.version_of(creature.card), f"creature-{seat}", note=note),
        "beside": slots_for(reader, f"beside-{seat}", beside),
        "throw": throw_html(side.throw) if side and reader.is_playing else "",
        "follow": f"{reader.url}?seat={SEAT_NAMES[seat]}" if may_follow else "",
    }


def title_of_rival(reader: Reader) -> str:
    """Returns what the far corner is called. Among more than two, a player is told why it is large."""
    view: View = reader.view
    if len(view.players) == 2 or reader.near != reader.seat:
        return reader.address(reader.far)
    return gettext("Mutual rival") if view.rivals[reader.far] == reader.near else gettext("Your rival")
