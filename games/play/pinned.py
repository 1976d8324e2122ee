"""The cards of one game, in the versions that it pinned."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from cards import catalogue
from cards.models import CardVersion
from games.engine import RULES
from games.engine.card import Card
from games.engine.storage import load


class Pinned(NamedTuple):
    """Both by card id."""

    versions: dict[str, CardVersion]
    cards: dict[str, Card]

    def table(self, kind: str, position: str) -> Any:
        return load(RULES[kind].Table, position, self.cards)


def pinned(version_ids: Iterable[Any]) -> Pinned:
    return _pinned(tuple(version_ids))


@lru_cache(maxsize=1024)
def _pinned(version_ids: tuple[Any, ...]) -> Pinned:
    versions = catalogue.versions(version_ids)
    return Pinned(versions, {card_id: _engine_card(version) for card_id, version in versions.items()})


@lru_cache(maxsize=16384)
def _engine_card(version: CardVersion) -> Card:
    return Card(version.spec)
