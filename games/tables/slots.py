"""A card on the table: its face or back, what is marked on it, and the moves that it offers."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from cards.faces import BACK, version_face
from games.engine.card import Card
from games.tables.parts import as_html, render_part
from games.tables.reader import Reader


class Offer(NamedTuple):
    """The button of one move."""

    move: str
    label: str
    description: str = ""  # In full, for those who do not see where the button is.
    primary: bool = True
    odds: str = ""  # What the move would make them.
    repeat: bool = False  # A second copy of a card leads to the first one's button.

    @property
    def id(self) -> str:
        return "move-" + self.move.replace(" ", "_")


class Slot(NamedTuple):
    key: str = ""  # Finds the card again after a push. It names a zone and a place, never a hidden card.
    look: str = ""
    marks: str = ""  # HTML, laid over the card.
    note: str = ""  # Shown beside the enlarged card.
    offers: tuple[Offer, ...] = ()


def face(reader: Reader, card_id: str | None) -> SafeString:
    return version_face(reader.cards.versions[card_id]) if card_id else BACK


def render_slot(reader: Reader, card: Card | None, slot: Slot) -> SafeString:
    return render_part(
        reader,
        "table/slot",
        version=card and reader.cards.versions[card.id],
        key=card and as_html(slot.key),
        look=slot.look,
        marks=slot.marks,
        note=slot.note and as_html(slot.note),
        offers=slot.offers and SafeString("".join([_button(reader, offer) for offer in slot.offers])),
    )


def render_row(
    reader: Reader, zone: str, cards: Sequence[Card | None], look: str = "", note: str = ""
) -> SafeString:
    slots = [
        render_slot(reader, card, Slot(f"{zone}-{index}", look, note=note))
        for index, card in enumerate(cards)
    ]
    return SafeString("".join(slots))


def _button(reader: Reader, offer: Offer) -> SafeString:
    return render_part(
        reader,
        "table/offer",
        id=as_html(offer.id),
        move=as_html(offer.move),
        label=as_html(offer.label),
        description=as_html(offer.description),
        odds=as_html(offer.odds),
        primary=offer.primary,
        repeat=offer.repeat,
    )
