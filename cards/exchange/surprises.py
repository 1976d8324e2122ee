"""What a file would do to a stored card that its author may not expect."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from django.utils.timezone import localtime

from cards.exchange.columns import Difference, cells_of, differences
from cards.models import Card, CardVersion
from cards.spec.card import CatalogueCard


def earlier_versions(slugs: Collection[str]) -> dict[int, list[CardVersion]]:
    """Return the versions of those of these cards that were ever changed, the newest first, by card."""
    changed = CardVersion.objects.filter(card__slug__in=slugs, card__latest__number__gt=1)
    found = defaultdict(list)
    for version in changed.select_related("author").order_by("-number"):
        found[version.card_id].append(version)
    return found


def undone_work(versions: list[CardVersion], changes: list[Difference]) -> Iterator[str]:
    """Name the saved changes that the file takes back, as one made from an older export does."""
    cells = [cells_of(version.spec) for version in versions]
    undone: dict[CardVersion, list[Difference]] = defaultdict(list)
    for change in changes:
        values = [each.get(change.column, "") for each in cells]
        if change.before in values and change.after in values[(now := values.index(change.before)) :]:
            undone[versions[values.index(change.after, now) - 1]].append(change)
    for version, taken_back in undone.items():
        author = f" by {version.author}" if version.author else ""
        yield (
            f"the file undoes version {version.number}{author} of {localtime(version.created_at):%d %b %Y}, "
            f"and goes back to {_listed(taken_back)}. Is it from an older export?"
        )


def draft_conflicts(card: Card, published: CatalogueCard, draft: CatalogueCard | None) -> Iterator[str]:
    """Say what a change to a published card does to its draft. `draft` is the file's row for that."""
    if not card.published or published == card.published.spec:
        return
    if draft:
        changed = {change.column: change.before for change in differences(card.published.spec, published)}
        if kept := [each for each in differences(published, draft) if changed.get(each.column) == each.after]:
            yield f"its draft keeps {_listed(kept)}, so publishing the draft would undo this change."
    elif card.has_draft and published != card.newest:
        yield "its draft would be replaced, and be left only in its history."


def hidden_subject(before: CatalogueCard | None, after: CatalogueCard) -> Iterator[str]:
    if (
        before
        and after.upload
        and after.upload == before.upload
        and after.picture not in ("", before.picture)
    ):
        yield "its uploaded picture hides the new subject. Empty the column upload to show that."


def _listed(changes: list[Difference]) -> str:
    return ", ".join(f"{column} “{after}”" if after else f"an empty {column}" for column, _, after in changes)
