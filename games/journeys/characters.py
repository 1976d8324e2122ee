"""The site's opponents and starting decks: loading the shipped ones, reading them, and seating one."""

from typing import Any

import msgspec
from django.db import transaction

from cards.models import Format
from cards.models.base import name_columns
from cards.packs.pool import format_pool
from cards.spec.card import CatalogueCard, Words
from cards.spec.games import GAME_NAMES
from games.journeys import cast
from games.journeys.models import Opponent, StartingDeck
from games.journeys.rules.road import playable
from games.play import Entrant


@transaction.atomic
def load_shipped_cast() -> None:
    """Store the shipped opponents and starting decks, and leave alone those that staff have edited."""
    for game in GAME_NAMES:
        shipped = cast.shipped_cast(game)
        for model, listed in ((StartingDeck, shipped.decks), (Opponent, shipped.opponents)):
            stored = model.objects.filter(game=game)
            edited = set(stored.filter(as_shipped=False).values_list("slug", flat=True))
            for each in listed:
                if each.slug not in edited:
                    stored.update_or_create(_columns(each) | {"as_shipped": True}, game=game, slug=each.slug)


def site_cast(game: str) -> cast.Cast:
    return cast.Cast(
        [deck.spec for deck in StartingDeck.objects.filter(game=game, in_use=True)],
        [opponent.spec for opponent in Opponent.objects.filter(game=game, in_use=True)],
    )


def site_pool(game: str) -> dict[str, CatalogueCard]:
    """Return the cards that the Open format allows, by id."""
    return {card.id: card for card in format_pool(Format.objects.get(game=game, slug=Format.OPEN))}


def find_character(game: str, slug: str) -> cast.Opponent | None:
    """Return an opponent with a deck that can be played today."""
    stored = Opponent.objects.filter(game=game, slug=slug, in_use=True)
    return next(iter(playable(game, [opponent.spec for opponent in stored], site_pool(game))), None)


def character_entrant(opponent: cast.Opponent, level: str, **handicap: Any) -> Entrant:
    names = msgspec.structs.asdict(opponent.name)
    return Entrant(
        opponent.card_ids,
        names,
        computer=level,
        character_names=names,
        portrait=opponent.portrait,
        **handicap,
    )


def _columns(listed: cast.StartingDeck) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    for field, value in msgspec.structs.asdict(listed).items():
        columns |= name_columns(value, field) if isinstance(value, Words) else {field: value}
    return columns
