"""The cards of one game, in the versions that it pinned."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from django.utils import translation
from django.utils.translation import gettext

from cards import catalogue
from cards.models import CardVersion
from cards.spec.card import LANGUAGES
from games.engine import RULES
from games.engine.card import TOKEN_MARK, Card, find
from games.engine.storage import load
from games.models import Game


class Pinned(NamedTuple):
    """Both by card id."""

    versions: dict[str, CardVersion]
    cards: dict[str, Card]

    def card(self, card_id: str) -> Card:
        return find(self.cards, card_id)

    def version(self, card_id: str) -> CardVersion:
        """A token has no stored version. It follows from its maker's, and so is pinned with it."""
        maker, mark, _ = card_id.partition(TOKEN_MARK)
        return _token_version(self.versions[maker], self.card(card_id)) if mark else self.versions[maker]

    def table(self, kind: str, position: str) -> Any:
        return load(RULES[kind].Table, position, self.cards)


def position_of(game: Game) -> Any:
    """Return the engine's state of a running game, secrets included."""
    return pinned(game.cards.values()).table(game.kind, game.position)


def is_legal(game: Game, seat: int, move: str) -> bool:
    return move in RULES[game.kind].legal_moves(position_of(game), seat)


def pinned(version_ids: Iterable[Any]) -> Pinned:
    return _pinned(tuple(version_ids))


@lru_cache(maxsize=1024)
def _pinned(version_ids: tuple[Any, ...]) -> Pinned:
    versions = catalogue.versions(version_ids)
    return Pinned(versions, {card_id: _engine_card(version) for card_id, version in versions.items()})


@lru_cache(maxsize=16384)
def _engine_card(version: CardVersion) -> Card:
    return Card(version.spec)


@lru_cache(maxsize=1024)
def _token_version(maker: CardVersion, token: Card) -> CardVersion:
    names = {}
    for language in LANGUAGES:
        with translation.override(language):
            names[language] = gettext("Token of %(card)s") % {"card": maker.name}
    looks = {key: getattr(maker.spec, key) for key in ("game", "set", "rarity", "picture", "upload")}
    return CardVersion(document={**msgspec.to_builtins(token.spec), **looks, "name": names})
