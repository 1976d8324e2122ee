"""The parts of an Ally's strength and life, as the table shows them."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.models import CardVersion
from games.engine.amber.parts import Part
from games.engine.amber.views import PlaceView
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.slots import Slot, slots_for
from games.tables.wording import signed
from oracion_site.web.translated import cached_by_language

_REASONS = {
    "printed": _("Printed on the card"),
    "standing": _("In play"),
    "lasting": _("Lasting"),
    "this-phase": _("For this phase"),
    "never-below-0": _("Never below 0"),
    "wounds": _("Wounds taken"),
}


def render_parts(reader: Reader, parts: tuple[Part, ...]) -> str:
    """Returns an Ally's parts as a table, or nothing for a Threat or if its numbers are as printed."""
    if len(parts) < 2 or parts[0].reason != "printed":
        return ""
    return _render_parts(parts, tuple(reader.version_of(part.card) for part in parts))


@cached_by_language
def _render_parts(parts: tuple[Part, ...], versions: tuple[CardVersion | None, ...]) -> SafeString:
    printed, *changes = parts
    return render(
        "amber/parts",
        printed=printed,
        changes=zip(changes, versions[1:], strict=True),
        strength=sum(part.strength for part in parts),
        life=sum(part.life for part in parts),
        reasons=_REASONS,
        signed=signed,
    )


def gift_slots(reader: Reader, zone: str, place: PlaceView, parts: tuple[Part, ...]) -> list[Slot]:
    """Returns the cards whose gifts an Ally keeps, since they may be nowhere else on the table."""
    at_hand = (place.card, *(evolution.card for evolution in place.evolutions))
    givers = dict.fromkeys(
        part.card for part in parts if part.reason != "standing" and part.card and part.card not in at_hand
    )
    note = gettext("It has changed this Ally’s strength or life.") if givers else ""
    return slots_for(reader, zone, list(givers), "gift", note)
