from collections.abc import Iterator

from django.db.models import QuerySet

from cards.exchange.files import FileKind
from cards.exchange.rows import CardRecord, SetRecord
from cards.models import Card, CardSet


def export(kind: FileKind, chosen: QuerySet[Card] | None = None) -> bytes:
    """The chosen cards with their sets, or else the whole catalogue."""
    cards = Card.objects.all() if chosen is None else chosen
    cards = cards.select_related("published", "latest").order_by("game", "slug")
    records = [record for card in cards for record in _records(card)]
    used = {record.card.set for record in records}
    sets = [each for each in CardSet.objects.all() if chosen is None or each.slug in used]
    return kind.write([SetRecord(each.slug, each.game, each.names) for each in sets], records)


def _records(card: Card) -> Iterator[CardRecord]:
    """What players have, and then any draft that is to replace it."""
    yield CardRecord(card.published.spec if card.published else card.newest, str(card.status))
    if card.published and card.has_draft:
        yield CardRecord(card.newest, Card.Status.DRAFT.value)
