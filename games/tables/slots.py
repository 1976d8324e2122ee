"""A card on the table: its face or back, what is marked on it, and the buttons of its moves."""

from collections.abc import Hashable, Sequence

from django.utils.safestring import SafeString
from msgspec import Struct

from cards.faces import BACK, version_face
from cards.models import CardVersion
from games.engine.card import Card
from games.tables.reader import Reader
from games.tables.rendering import render
from oracion_site.web.translated import cached_by_language


class MoveButton(Struct, frozen=True):
    move: str
    label: str
    description: str = ""  # For screen readers, which do not see what card the button is on.
    primary: bool = True
    odds: str = ""  # The chance to win the duel after this move.
    duplicate: bool = False  # On a second copy of a card it is a <label> for the first copy's button.

    @property
    def id(self) -> str:
        return "move-" + self.move.replace(" ", "_")


class Slot(Struct, frozen=True):
    """A card in its place. Like a Django form, it renders its own template where a page prints it."""

    version: CardVersion | None  # None shows the back of a card.
    key: str  # Finds the card again after a push. It names a zone and a place, never a hidden card.
    css_class: str = ""
    note: str = ""  # Shown beside the enlarged card.
    buttons: tuple[MoveButton, ...] = ()
    marks: Hashable = None  # Laid over the card, by the template that its `template_name` names.
    copies: int = 0  # In a deck list.
    parts: str = ""  # HTML that explains the card's numbers, shown beside the enlarged card.

    @cached_by_language  # Slots are about half the cost of a table, and a move changes few of them.
    def __str__(self) -> SafeString:
        return render("table/slot", slot=self)

    __html__ = __str__


def face(reader: Reader, card_id: str | None) -> SafeString:
    return version_face(reader.cards.version(card_id)) if card_id else BACK


def slots_for(
    reader: Reader, zone: str, cards: Sequence[Card | None], css_class: str = "", note: str = ""
) -> list[Slot]:
    """Returns a slot without buttons for each card."""
    return [
        Slot(reader.version_of(card), f"{zone}-{index}", css_class, note) for index, card in enumerate(cards)
    ]
