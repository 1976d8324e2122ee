"""What is still to come: Events that watch, delayed effects, and the uses that a card has left."""

from django.utils.translation import gettext, ngettext

from games.engine.amber.state import Delayed, Use
from games.engine.amber.views import PlayerView
from games.engine.card import Card
from games.tables.reader import Reader
from games.tables.slots import Slot, slots_for


def pending_slots(reader: Reader, player: PlayerView) -> list[Slot]:
    """These stand beside the player's Artefacts. A delayed effect on an Ally stands on that Ally."""
    note = gettext("It waits to be set off, and then goes to the Graveyard.") if player.watching else ""
    delayed = [each for each in reader.view.delayed if each.seat == player.seat and not each.serial]
    watching = slots_for(reader, f"watching-{player.seat}", player.watching, "pending", note)
    return watching + delayed_slots(reader, f"delayed-{player.seat}", delayed)


def delayed_slots(reader: Reader, zone: str, delayed: list[Delayed]) -> list[Slot]:
    return [
        Slot(reader.version_of(each.card), f"{zone}-{index}", "pending", _when(each.turns))
        for index, each in enumerate(delayed)
    ]


def uses_note(card: Card, used: tuple[Use, ...], copy: int = 0) -> str:
    if not card.uses:
        return ""
    rows = enumerate(card.spec.abilities)
    left = [str(row.uses - used.count(Use(card.id, copy, index))) for index, row in rows if row.uses]
    return gettext("Uses left: %(uses)s.") % {"uses": ", ".join(left)}


def _when(turns: int) -> str:
    if not turns:
        return gettext("Its effect comes when this phase ends.")
    return ngettext(
        "Its effect comes once its owner has started %(turns)s more turn.",
        "Its effect comes once its owner has started %(turns)s more turns.",
        turns,
    ) % {"turns": turns}
