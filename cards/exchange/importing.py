"""What an import would change, and making that change: all of it or none."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from cards import catalogue
from cards.exchange.checking import check_rows, version_for
from cards.exchange.columns import Difference, differences
from cards.exchange.rows import CardRecord, Row, SetRecord
from cards.models import Card, CardSet
from cards.models.base import name_columns
from cards.spec.card import CatalogueCard


@dataclass(frozen=True)
class Change:
    card: CatalogueCard
    status: str  # The row's.
    before: CatalogueCard | None
    summary: str

    @property
    def differences(self) -> list[Difference]:
        return differences(self.before, self.card) if self.before else []


@dataclass(frozen=True)
class Plan:
    sets: list[SetRecord]  # New or renamed.
    changes: list[Change]
    kept_drafts: list[CatalogueCard]  # Unchanged, but to be laid on top of a changed card again.
    unchanged: int
    ignored_columns: list[str]

    @property
    def is_empty(self) -> bool:
        return not self.sets and not self.changes

    @property
    def fingerprint(self) -> str:
        """Differs if the same file would now do something else."""
        return hashlib.sha256(repr(self).encode()).hexdigest()


def plan_import(rows: Sequence[Row]) -> Plan:
    cards = {card.slug: card for card in Card.objects.select_related("published", "latest")}
    sets = {each.slug: SetRecord(each.slug, each.game, each.names) for each in CardSet.objects.all()}
    records, new_sets = check_rows(rows, cards, sets)
    drafts = {record.card.id: record.card for record in records if record.status == Card.Status.DRAFT}
    found = (_change(record, cards.get(record.card.id), drafts) for record in records)
    changes = [change for change in found if change]
    replaced = {change.card.id for change in changes if change.card != change.before}
    redrafted = {change.card.id for change in changes if change.status == Card.Status.DRAFT}
    return Plan(
        sets=[record for slug, record in new_sets.items() if record != sets.get(slug)],
        changes=changes,
        kept_drafts=[card for slug, card in drafts.items() if slug in replaced and slug not in redrafted],
        unchanged=len(records) - len(changes),
        ignored_columns=sorted({heading for row in rows for heading in row.ignored}),
    )


@transaction.atomic
def apply_import(plan: Plan, author_id: int | None = None) -> None:
    for slug, game, name in plan.sets:
        CardSet.objects.update_or_create(slug=slug, defaults={"game": game, **name_columns(name)})
    drafts = [change.card for change in plan.changes if change.status == Card.Status.DRAFT]
    others = [change for change in plan.changes if change.status != Card.Status.DRAFT]
    rewritten = [change.card for change in others if change.card != change.before]
    catalogue.store_all(rewritten, author_id)
    catalogue.publish_all(card.id for card in rewritten)
    for status in (Card.Status.PUBLISHED, Card.Status.RETIRED):
        catalogue.set_status([change.card.id for change in others if change.status == status], status)
    catalogue.store_all(drafts + plan.kept_drafts, author_id)


def _change(record: CardRecord, card: Card | None, drafts: dict[str, CatalogueCard]) -> Change | None:
    before = version_for(card, record.status)
    if not card:
        return Change(*record, None, f"new, {record.status}")
    if record.status == Card.Status.DRAFT:
        return Change(*record, before, "new draft") if record.card != before else None
    if record.card == before:
        return Change(*record, before, record.status) if record.status != card.status else None
    loses_draft = card.published and card.has_draft and card.slug not in drafts
    note = (
        " in place of its draft"
        if loses_draft and record.card != version_for(card, Card.Status.DRAFT)
        else ""
    )
    return Change(*record, before, f"changed, {record.status}{note}")
