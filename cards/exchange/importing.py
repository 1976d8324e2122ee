"""What an import would change, and making that change: all of it or none.

All the work is done before the transaction, since no game can move while an import holds the write lock.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django.db import transaction

from cards import catalogue
from cards.catalogue.consequences import consequences
from cards.exchange import surprises
from cards.exchange.cells import word
from cards.exchange.checking import check_rows, version_for
from cards.exchange.columns import Difference, differences
from cards.exchange.rows import CardFileError, CardRecord, Fault, Row, SetRecord, file_error
from cards.models import Card, CardSet
from cards.spec.card import CatalogueCard

Status = Card.Status


@dataclass(frozen=True)
class Change:
    card: CatalogueCard
    status: str  # As the file gives it.
    before: CatalogueCard | None
    summary: str

    @property
    def differences(self) -> list[Difference]:
        return differences(self.before, self.card) if self.before else []


@dataclass(frozen=True)
class Plan:
    sets: list[SetRecord]  # New or renamed.
    changes: list[Change]
    kept_drafts: list[CatalogueCard]  # Unchanged drafts, stored again so that they stay the newest version.
    unchanged: int
    notes: list[str]  # How the file was read, where its author may have meant otherwise.
    warnings: list[str]
    based_on: object = field(repr=False)  # The state of the catalogue that it was made for.

    @property
    def is_empty(self) -> bool:
        return not self.sets and not self.changes


def plan_import(rows: Sequence[Row]) -> Plan:
    state, cards = _catalogue_state(), _stored_cards()
    sets = {each.slug: SetRecord(each.slug, each.game, each.names) for each in CardSet.objects.all()}
    encoding_notes = [_encoding_note(row.encoding) for row in rows[:1] if row.encoding]
    try:
        records, new_sets = check_rows(rows, cards, sets)
    except CardFileError as error:  # A wrong guess at the encoding may be the cause of the faults.
        raise CardFileError(*error.faults, *map(Fault, encoding_notes)) from error
    ignored = sorted({heading for row in rows for heading in row.ignored})
    column_notes = [f"The column “{name}” is no part of a card, and is ignored." for name in ignored]
    drafts = {record.card.id: record.card for record in records if record.status == Status.DRAFT}
    found = (_change(record, cards.get(record.card.id), drafts) for record in records)
    changes = [change for change in found if change]
    replaced = {change.card.id for change in changes if change.card != change.before}
    redrafted = {change.card.id for change in changes if change.status == Status.DRAFT}
    return Plan(
        sets=[record for slug, record in new_sets.items() if record != sets.get(slug)],
        changes=changes,
        kept_drafts=[card for slug, card in drafts.items() if slug in replaced and slug not in redrafted],
        unchanged=len(records) - len(changes),
        notes=column_notes + encoding_notes,
        warnings=[*_warnings(changes, cards, drafts), *_not_withdrawn(rows, records, cards)],
        based_on=state,
    )


def apply_import(plan: Plan, author_id: int | None = None) -> None:
    cards, sets = _stored_cards(), CardSet.objects.in_bulk(field_name="slug")
    for slug, game, name in plan.sets:
        card_set = sets.setdefault(slug, CardSet(slug=slug, game=game))
        card_set.name_en, card_set.name_cs, card_set.name_fr = name.en, name.cs, name.fr
    revision = catalogue.Revision(cards, sets, author_id)
    for change in plan.changes:
        if change.status != Status.DRAFT:
            revision.set_status(change.card, change.status)
    for draft in [change.card for change in plan.changes if change.status == Status.DRAFT] + plan.kept_drafts:
        revision.store(draft)
    with transaction.atomic():
        if _catalogue_state(lock=True) != plan.based_on:
            raise file_error("The catalogue was changed while the file was being checked. Import it again.")
        for record in plan.sets:
            sets[record.slug].save()
        revision.save()


def _encoding_note(encoding: str) -> str:
    return (
        f"The file does not state its encoding, and was read as {encoding}. "
        "If accents look wrong, save it as XLSX or UTF-8."
    )


def _stored_cards() -> dict[str, Card]:
    return Card.objects.select_related("published", "latest").in_bulk(field_name="slug")


def _catalogue_state(*, lock: bool = False) -> object:
    cards = Card.objects.select_for_update(no_key=True, of=["self"]) if lock else Card.objects.all()
    return list(cards.values_list("status", "published", "latest")), list(CardSet.objects.values_list())


def _change(record: CardRecord, card: Card | None, drafts: dict[str, CatalogueCard]) -> Change | None:
    before = version_for(card, record.status)
    if not card:
        return Change(*record, None, f"new, {record.status}")
    if record.status == Status.DRAFT:
        return Change(*record, before, "new draft") if record.card != before else None
    if record.card == before:
        return Change(*record, before, record.status) if record.status != card.status else None
    loses_draft = card.published and card.has_draft and card.slug not in drafts
    note = " in place of its draft" if loses_draft and record.card != card.newest else ""
    return Change(*record, before, f"changed, {record.status}{note}")


def _warnings(
    changes: list[Change], cards: dict[str, Card], drafts: dict[str, CatalogueCard]
) -> Iterator[str]:
    yield from consequences(
        published=[change.card for change in changes if change.status == Status.PUBLISHED],
        retired=[change.card.id for change in changes if change.status == Status.RETIRED],
    )
    versions = surprises.earlier_versions([change.card.id for change in changes if change.before])
    for change in changes:
        if not (card := cards.get(change.card.id)):
            continue
        found = list(surprises.hidden_subject(change.before, change.card))
        if card.pk in versions:
            found += surprises.undone_work(versions[card.pk], change.differences)
        if change.status != Status.DRAFT:
            found += surprises.draft_conflicts(card, change.card, drafts.get(card.slug))
        yield from (f"“{card.name_en}”: {surprise}" for surprise in found)


def _not_withdrawn(rows: Sequence[Row], records: list[CardRecord], cards: dict[str, Card]) -> Iterator[str]:
    """Warn of a card in play whose only row says draft, which reads as if players would lose it."""
    asked = {
        word(row.cells.get("id", "")) for row in rows if word(row.cells.get("status", "")) == Status.DRAFT
    }
    for slug in sorted(asked - {record.card.id for record in records if record.status != Status.DRAFT}):
        if slug in cards and (status := cards[slug].status) != Status.DRAFT:
            advice = " To take it from players, write retired." if status == Status.PUBLISHED else ""
            yield f"“{cards[slug].name_en}” stays {status}: a draft row only sets its next version.{advice}"
