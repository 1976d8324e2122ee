"""The only writer of card versions, and how games read them."""

import uuid
from collections.abc import Iterable, Sequence

import msgspec
from django.db import transaction
from django.db.models import F

from cards.memo import Memo
from cards.models import Card, CardSet, CardVersion
from cards.spec import card as spec
from cards.spec.folding import fold

_versions: Memo[str, CardVersion] = Memo(10_000)


def store(entry: spec.CatalogueCard, author_id: int | None = None, *, shipped: bool = False) -> Card:
    """Make `entry` the card's newest version, creating the card if it is new."""
    return store_all([entry], author_id, shipped=shipped)[0]


@transaction.atomic
def store_all(
    entries: Sequence[spec.CatalogueCard], author_id: int | None = None, *, shipped: bool = False
) -> list[Card]:
    """Store different cards in bulk: while an import holds the write lock, no game can move."""
    locked = Card.objects.select_for_update(of=["self"]).select_related("latest", "published")
    stored = locked.in_bulk([entry.id for entry in entries], field_name="slug")
    cards = [stored.get(entry.id) or Card(slug=entry.id) for entry in entries]
    changed = [
        (card, entry)
        for card, entry in zip(cards, entries, strict=True)
        if not card.latest or card.latest.spec != entry
    ]
    if changed:
        _write(changed, author_id, shipped=shipped)
    return cards


def publish(card: Card) -> None:
    card.status, card.published = Card.Status.PUBLISHED, card.latest
    card.save(update_fields=["status", "published"])


def publish_all(slugs: Iterable[str]) -> None:
    Card.objects.filter(slug__in=slugs).update(status=Card.Status.PUBLISHED, published=F("latest"))


def set_status(slugs: Iterable[str], status: Card.Status) -> None:
    """Retire cards, or bring them back, and leave any draft of a once published card as it is."""
    cards = Card.objects.filter(slug__in=slugs)
    if status == Card.Status.PUBLISHED:
        cards.filter(published=None).update(published=F("latest"))
    cards.update(status=status)


def versions(ids: Iterable[str | uuid.UUID]) -> dict[str, CardVersion]:
    """Card versions by card id. One query at most, and none for those that this process has seen."""
    found = {key: _versions.get(key) for key in map(str, ids)}
    if missing := [key for key, version in found.items() if version is None]:
        for version in CardVersion.objects.filter(pk__in=missing):
            found[str(version.pk)] = _versions[str(version.pk)] = version
    return {version.spec.id: version for version in found.values() if version}


def has_read(ids: Iterable[str]) -> bool:
    """Whether `versions` would need no query."""
    return _versions.keys() >= set(ids)


def _write(changed: list[tuple[Card, spec.CatalogueCard]], author_id: int | None, *, shipped: bool) -> None:
    sets = CardSet.objects.in_bulk({entry.set for _, entry in changed}, field_name="slug")
    added = []
    for card, entry in changed:
        card.game = entry.game
        card.name_en, card.name_cs, card.name_fr = msgspec.structs.astuple(entry.name)
        card.card_set, card.as_shipped = sets[entry.set], shipped
        card.latest = _next_version(card, entry, author_id)
        if card.published and card.published.spec == entry:
            card.published = card.latest  # Back to what players have, so no draft is left.
        added.append(card.latest)
    cards = [card for card, _ in changed]
    columns = [field.name for field in Card._meta.fields if not field.primary_key]
    # A card and its version point at each other, which works since keys are only checked at the commit.
    Card.objects.bulk_create(cards, update_conflicts=True, unique_fields=["pk"], update_fields=columns)
    CardVersion.objects.bulk_create(added)


def _next_version(card: Card, entry: spec.CatalogueCard, author_id: int | None) -> CardVersion:
    return CardVersion(
        card=card,
        number=card.latest.number + 1 if card.latest else 1,
        document=msgspec.json.decode(msgspec.json.encode(entry)),
        search_text=fold(" ".join((entry.id, *msgspec.structs.astuple(entry.name)))),
        author_id=author_id,
    )
