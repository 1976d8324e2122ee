"""A game's opponents and starting decks, as plain data. Each game's shipped ones are in a file here."""

from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from cards.spec.card import Words

BOSS = 4  # The rank above all others.
LASTING_KINDS = ("building", "artefact")  # What can start in play.


class StartingDeck(Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    name: Words
    plan: Words
    cards: dict[str, int]

    @property
    def card_ids(self) -> list[str]:
        """Return the id of every copy, sorted."""
        return sorted(Counter(self.cards).elements())


class Opponent(StartingDeck, frozen=True):
    rank: int  # From 1. A road meets them in this order.
    portrait: str  # A line of `cards.glass`.
    greeting: Words
    farewell: Words  # Said when beaten.
    in_play: tuple[str, ...]  # What it starts with as it gets harder, in this order.


class Cast(Struct, frozen=True, forbid_unknown_fields=True):
    decks: list[StartingDeck]
    opponents: list[Opponent]

    @property
    def slugs(self) -> set[str]:
        return {each.slug for each in (*self.decks, *self.opponents)}


@cache
def shipped_cast(game: str) -> Cast:
    return msgspec.json.decode((Path(__file__).parent / f"{game}.json").read_bytes(), type=Cast)
