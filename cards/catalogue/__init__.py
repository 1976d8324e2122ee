"""The only writer of card versions, and how games read them."""

import uuid
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from django.db import transaction
from django.db.models import F

from cards.models import Card, CardSet, CardVersion
from cards.spec import card as spec
from cards.spec.folding import fold

_MOST_CACHED = 10_000
_versions: dict[str, CardVersion] = {}  # Unlike `lru_cache`, this lets one query read all that are missing.


class Revision:
    """Changes to cards, prepared in memory so that writing them holds the database's lock only briefly."""

    def __init__(
        self,
        cards: dict[str, Card],
        sets: Mapping[str, CardSet],
        author_id: int | None,
        *,
        shipped: bool = False,
    ) -> None:
        self._cards, self._sets, self._author_id, self._shipped = cards, sets, author_id, shipped
        self._changed: dict[str, Card] = {}
        self._versions: list[CardVersion] = []

    def store(self, entry: spec.CatalogueCard) -> Card:
        """Make `entry` the card's newest version, creating the card if it is new."""
        card = self._cards.setdefault(entry.id, Card(slug=entry.id, game=entry.game))
        if card.latest and card.latest.spec == entry:
            return card
        card.name_en, card.name_cs, card.name_fr = msgspec.structs.astuple(entry.name)
        card.card_set, card.as_shipped = self._sets[entry.set], self._shipped
        card.latest = CardVersion(
            card=card,
            number=card.latest.number + 1 if card.latest else 1,
            document=msgspec.json.decode(msgspec.json.encode(entry)),
            search_text=fold(" ".join((entry.id, *msgspec.structs.astuple(entry.name)))),
            author_id=self._author_id,
        )
        if card.published and card.published.spec == entry:
            card.published = card.latest  # Back to what players have, so no draft is left.
        self._versions.append(card.latest)
        self._changed[card.slug] = card
        return card

    def set_status(self, entry: spec.CatalogueCard, status: str) -> None:
        """Publish or retire the card as `entry`. If that is what players last had, any draft stays."""
        card = self._cards.get(entry.id)
        present = card and (card.published or card.latest)
        if not (card and present and present.spec == entry):
            card = self.store(entry)
            card.published = card.latest
        elif status == Card.Status.PUBLISHED:
            card.published = present
        card.status = status
        self._changed[card.slug] = card

    def save(self) -> None:
        """Write the changes, within the caller's transaction."""
        columns = [field.name for field in Card._meta.fields if not field.primary_key]
        # A card and its version point at each other, which works since keys are only checked at the commit.
        Card.objects.bulk_create(
            self._changed.values(), update_conflicts=True, unique_fields=["pk"], update_fields=columns
        )
        CardVersion.objects.bulk_create(self._versions)


def store(entry: spec.CatalogueCard, author_id: int | None = None) -> Card:
    """Make `entry` the card's newest version, creating the card if it is new."""
    return store_all([entry], author_id)[0]


@transaction.atomic
def store_all(
    entries: Sequence[spec.CatalogueCard], author_id: int | None = None, *, shipped: bool = False
) -> list[Card]:
    # A join would miss a version that was stored while this waited for the lock.
    locked = Card.objects.select_for_update().prefetch_related("latest", "published")
    stored = locked.in_bulk([entry.id for entry in entries], field_name="slug")
    revision = Revision(stored, CardSet.objects.in_bulk(field_name="slug"), author_id, shipped=shipped)
    cards = [revision.store(entry) for entry in entries]
    revision.save()
    return cards


def publish(card: Card) -> None:
    card.status, card.published = Card.Status.PUBLISHED, card.latest
    card.save(update_fields=["status", "published"])


def publish_all(slugs: Iterable[str]) -> None:
    Card.objects.filter(slug__in=slugs).update(status=Card.Status.PUBLISHED, published=F("latest"))


def set_status(slugs: Iterable[str], status: Card.Status) -> None:
    """Change the cards' status alone, and leave their versions and drafts as they are."""
    Card.objects.filter(slug__in=slugs).update(status=status)


def versions(ids: Iterable[str | uuid.UUID]) -> dict[str, CardVersion]:
    """Return these versions by card id, with one query for those that this process has not yet read."""
    found = {key: _versions.get(key) for key in map(str, ids)}
    if missing := [key for key, version in found.items() if version is None]:
        if len(_versions) > _MOST_CACHED:
            _versions.clear()
        for version in CardVersion.objects.filter(pk__in=missing):
            found[str(version.pk)] = _versions[str(version.pk)] = version
    return {version.spec.id: version for version in found.values() if version}


def has_read(ids: Iterable[str]) -> bool:
    """Return whether `versions` would need no query."""
    return _versions.keys() >= set(ids)
