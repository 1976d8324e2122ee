"""The steps in which a move plays out. static/js/table/scene.js performs them."""

from typing import NamedTuple

from games.engine.events import Event
from games.play.pace import SECONDS_TO_SHOW
from games.tables.reader import Reader
from games.tables.slots import face

_SECONDS_TO_PLAY_OWN_CARD = 0.4


class Beat(NamedTuple):
    """One step of a move.

    A spot is a `data-spot` of the table, perhaps with "/" and the index of a child. Where several are named,
    with spaces between them, the first that shows the card is the one.
    """

    effect: str  # A name in static/js/table/effects.js.
    spot: str = ""  # Where it happens, or where a card goes.
    source: str = ""  # Where a card or a blow comes from. For a death, the pile that the card goes to.
    content: str = ""  # HTML: the face of a card, a whole slot, or the duel.
    label: str = ""  # Tells the moment in a word or a number, also where nothing moves.
    seconds: float = 0  # How long the next beat waits for this one.


def moment(effect: str, event: Event, spot: str, label: str, source: str = "", content: str = "") -> Beat:
    """Returns a beat that takes all the time that its event is given."""
    return Beat(effect, spot, source, content, label, SECONDS_TO_SHOW[event.kind])


def travel(reader: Reader, event: Event, source: str, spot: str) -> Beat:
    """Moves the event's card, face down if the viewer may not see it."""
    return Beat("travel", spot, source, face(reader, event.card))


def play(reader: Reader, event: Event, source: str, spot: str) -> list[Beat]:
    """Moves a card that is played. On its way it is held up for all but its player to read."""
    journey = travel(reader, event, source, spot)
    if event.seat == reader.seat:
        return [journey._replace(seconds=_SECONDS_TO_PLAY_OWN_CARD)]
    name = reader.card_name(event.card or "")
    return [moment("spotlight", event, spot, name, source, journey.content), journey]
