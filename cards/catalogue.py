"""The only writer of card versions, and how games read them."""

import uuid
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import transaction

from cards.models import Ability, Card, CardSet, CardVersion
from cards.spec import card as spec
from cards.spec.folding import fold

_TEXT_COLUMNS = ("element", "dice", "attach")
_PLAIN_COLUMNS = ("game", "kind", "cost", "level", "strength", "life", "rarity", "picture", "upload")
_MOST_CACHED = 10_000

_versions: dict[str, CardVersion] = {}


def ability_spec(row: Ability) -> spec.Ability:
    optional: dict[str, Any] = {
        column: getattr(row, column) or None for column in ("condition", "per", "dice", "element", "keyword")
    }
    return spec.Ability(row.when, row.do, row.target, amount=row.amount, **optional)


def working_copy(card: Card, rows: Iterable[Ability]) -> spec.CatalogueCard:
    """The card as its fields now describe it, saved or not."""
    columns = {column: getattr(card, column) for column in _PLAIN_COLUMNS}
    columns |= {column: getattr(card, column) or None for column in _TEXT_COLUMNS}
    return spec.CatalogueCard(
        id=card.slug,
        set=card.card_set.slug,
        name=card.names,
        flavour=spec.Words(card.flavour_en, card.flavour_cs, card.flavour_fr),
        traits=tuple(card.traits or ()),
        fits=tuple(card.fits or ()),
        abilities=tuple(map(ability_spec, rows)),
        **columns,
    )


@transaction.atomic
def store(entry: spec.CatalogueCard, author_id: int | None = None, *, shipped: bool = False) -> Card:
    """Make `entry` the card's working copy and newest version, creating the card if it is new."""
    card = Card.objects.select_for_update().filter(slug=entry.id).first() or Card(slug=entry.id)
    if card.latest and card.latest.spec == entry:
        return card
    card.card_set = CardSet.objects.get(slug=entry.set)
    card.traits, card.fits = list(entry.traits), list(entry.fits)
    for column in _PLAIN_COLUMNS:
        setattr(card, column, getattr(entry, column))
    for column in _TEXT_COLUMNS:
        setattr(card, column, getattr(entry, column) or "")
    for language in spec.LANGUAGES:
        setattr(card, f"name_{language}", getattr(entry.name, language))
        setattr(card, f"flavour_{language}", getattr(entry.flavour, language))
    card.save()
    card.abilities.all().delete()
    Ability.objects.bulk_create(_ability_row(card, order, row) for order, row in enumerate(entry.abilities))
    _add_version(card, entry, author_id, shipped=shipped)
    return card


def keep_version(card: Card, author_id: int | None) -> None:
    """Record the saved working copy as a draft version, unless it is the newest one already."""
    entry = working_copy(card, card.abilities.all())
    if not card.latest or card.latest.spec != entry:
        _add_version(card, entry, author_id, shipped=False)


def publish(card: Card) -> None:
    card.status, card.published = Card.Status.PUBLISHED, card.latest
    card.save(update_fields=["status", "published"])


def versions(ids: Iterable[str | uuid.UUID]) -> dict[str, CardVersion]:
    """Card versions by card id. One query at most, and none for those that this process has seen."""
    found = {key: _versions.get(key) for key in map(str, ids)}
    if missing := [key for key, version in found.items() if version is None]:
        if len(_versions) > _MOST_CACHED:
            _versions.clear()
        for version in CardVersion.objects.filter(pk__in=missing):
            found[str(version.pk)] = _versions[str(version.pk)] = version
    return {version.spec.id: version for version in found.values() if version}


def _ability_row(card: Card, order: int, row: spec.Ability) -> Ability:
    columns = {name: value for name, value in msgspec.structs.asdict(row).items() if value is not None}
    return Ability(card=card, order=order, **columns)


def _add_version(card: Card, entry: spec.CatalogueCard, author_id: int | None, *, shipped: bool) -> None:
    card.latest = CardVersion.objects.create(
        card=card,
        number=card.latest.number + 1 if card.latest else 1,
        document=msgspec.json.decode(msgspec.json.encode(entry)),
        search_text=fold(" ".join((entry.id, *msgspec.structs.astuple(entry.name)))),
        author_id=author_id,
    )
    card.as_shipped = shipped
    card.save(update_fields=["latest", "as_shipped"])
