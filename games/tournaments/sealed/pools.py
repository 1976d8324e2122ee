"""The packs of a sealed tournament."""

import secrets
from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from cards.models import Format
from cards.packs import COMMON, RARE, UNCOMMON, open_pack
from cards.packs.pool import format_pool
from cards.spec import legality
from cards.spec.card import CatalogueCard

PACK = (COMMON,) * 8 + (UNCOMMON,) * 3 + (RARE,)


def check_packs(packs: int, rules: Format) -> None:
    """Refuse terms under which a player's packs could not hold a deck."""
    cards = format_pool(rules)
    if packs * min(len(PACK), len(cards)) < rules.fewest_cards or not _starters(rules.game, cards):
        raise ValidationError(gettext("So few packs of this format’s cards do not make a deck."))


def open_pool(game: str, packs: int, cards: Sequence[CatalogueCard]) -> list[str]:
    """Return the ids of a new pool. If it could make no deck, as with no Creature, one card is exchanged."""
    pool = [card for _ in range(packs) for card in open_pack(PACK, cards, secrets.token_hex())]
    if not _starters(game, pool):
        pool[0] = secrets.choice(_starters(game, cards))
    return sorted(card.id for card in pool)


def _starters(game: str, cards: Iterable[CatalogueCard]) -> list[CatalogueCard]:
    """Keep the cards of which one is enough to meet all that the rulebook asks of a deck but its size."""
    return [card for card in cards if not legality.faults(game, [(card, 1)], legality.Limits(1, 1))]
