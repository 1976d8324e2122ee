"""Sentences about a player, which come in two forms: to that player, and about them."""

from html import escape
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from games.engine.events import Event
from games.tables.reader import Reader


class Said(NamedTuple):
    """Lazy translations. With no second form, the first is for everyone."""

    to_you: Any
    of_another: Any = None

    def about(self, reader: Reader, seat: int | None, **values: Any) -> SafeString:
        """Values that are not marked safe are escaped."""
        values = {
            key: value if isinstance(value, int | SafeString) else escape(str(value))
            for key, value in values.items()
        }
        if seat is None or seat == reader.seat or self.of_another is None:
            return SafeString(self.to_you % values)
        return SafeString(self.of_another % (values | {"player": escape(reader.name(seat))}))

    def tell(self, reader: Reader, event: Event, **more: Any) -> SafeString:
        cards = {
            key: bold_name(reader, card)
            for key, card in (("card", event.card), ("cause", event.cause))
            if card
        }
        return self.about(reader, event.seat, **{"amount": event.amount, **cards, **more})


TOSS = Said(gettext_lazy("You win the toss."), gettext_lazy("%(player)s wins the toss."))
PLAY = Said(gettext_lazy("You play %(card)s."), gettext_lazy("%(player)s plays %(card)s."))
DRAW = Said(gettext_lazy("You draw %(card)s."), gettext_lazy("%(player)s draws %(card)s."))
DRAW_UNSEEN = Said(gettext_lazy("You draw a card."), gettext_lazy("%(player)s draws a card."))


def bold_name(reader: Reader, card_id: str) -> SafeString:
    return SafeString(f"<b>{escape(reader.card_name(card_id))}</b>")


def paragraph(sentence: SafeString) -> SafeString:
    return SafeString(f"<p>{sentence}</p>")


def heading(words: str) -> SafeString:
    return format_html("<h3>{}</h3>", words)


def waiting_for(reader: Reader) -> str:
    """H3: the same words whatever the other player holds."""
    if len(reader.game.to_move) != 1:
        is_pair = len(reader.game.seats) == 2
        return gettext("Waiting for both players.") if is_pair else gettext("Waiting for the other players.")
    words = gettext("%(player)s moves next.") if reader.looks_back else gettext("Waiting for %(player)s.")
    return words % {"player": reader.name(reader.game.to_move[0])}


def naming(reader: Reader, sentence: str, card_id: str, **numbers: int) -> SafeString:
    """The sentence, with the card's name in bold for its `%(card)s`."""
    return SafeString(escape(sentence) % {"card": bold_name(reader, card_id), **numbers})


def numeral(amount: int) -> str:
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Formats a chance so that only a certainty reads 0% or 100%."""
    number = str(round(chance * 100))
    if 1e-12 < chance < 1 - 1e-12:
        number = {"0": "<1", "100": ">99"}.get(number, number)
    return gettext("%(number)s%%") % {"number": number}
