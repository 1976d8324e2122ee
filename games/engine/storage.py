"""States and events as JSON. A card is stored as its id."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from games.engine.card import Card, find
from games.engine.events import Event

T = TypeVar("T")

_encoder = msgspec.json.Encoder(enc_hook=lambda card: card.id)
_events = msgspec.json.Decoder(list[Event])


def dump(value: object) -> str:
    return _encoder.encode(value).decode()


def load(kind: type[T], text: str, cards: Mapping[str, Card]) -> T:
    def find_card(_: type, card_id: Any) -> Card:
        return find(cards, card_id)

    return msgspec.json.decode(text, type=kind, dec_hook=find_card)


def load_events(text: str) -> Sequence[Event]:
    return _events.decode(text)
