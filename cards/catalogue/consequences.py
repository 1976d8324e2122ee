"""What a change to the catalogue would do besides the obvious. Every route shows this before it makes one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from django.template.defaultfilters import pluralize

from cards import decks
from cards.decks.wording import finding_text
from cards.models import Card, Deck, Format
from cards.spec import legality
from cards.spec.card import CatalogueCard
from cards.spec.filters import tags_on, words_asked_by
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.spec.legality import Finding, Limits, Reason

Playable = Mapping[str, CatalogueCard]  # By id.


def consequences(published: Collection[CatalogueCard] = (), retired: Collection[str] = ()) -> list[str]:
    """Return a warning for each side effect of publishing these cards and retiring those with these ids."""
    if not published and not retired:
        return []
    before = decks.playable_cards()
    arriving = {card.id: card for card in published}
    leaving = before.keys() & retired
    after = {slug: card for slug, card in {**before, **arriving}.items() if slug not in leaving}
    formats = [
        (rules, decks.limits(rules), decks.limits(rules))
        for rules in Format.objects.prefetch_related("banned", "sets")
    ]
    returning = Card.objects.filter(status=Card.Status.RETIRED).values_list("slug", flat=True)
    return [
        *_stopped_starters(before, after, formats),
        *_stopped_players(leaving),
        *(
            f"“{arriving[slug].name.en}” is retired, and would be back in play."
            for slug in returning
            if slug in arriving
        ),
        *_shared_names(before, after),
        *_unused_tags(arriving.values(), after),
    ]


def format_consequences(rules: Format, limits: Limits) -> list[str]:
    """Return a warning for each starter deck that these new limits would shut out of the format."""
    cards = decks.playable_cards()
    return list(_stopped_starters(cards, cards, [(rules, decks.limits(rules), limits)]))


def unplayable_reasons(game: str, counts: Mapping[str, int]) -> list[str]:
    """Return why a deck of these cards could not be played even in the open format, for staff."""
    limits = decks.limits(Format.objects.get(game=game, slug=Format.OPEN))
    names = dict(Card.objects.filter(slug__in=counts).values_list("slug", "name_en"))
    return [finding_text(fault, names) for fault in _faults(game, counts, limits, decks.playable_cards())]


def _faults(game: str, counts: Mapping[str, int], limits: Limits, cards: Playable) -> list[Finding]:
    """Return why a deck with these counts would not be legal if only `cards` were playable."""
    held = [(cards[slug], count) for slug, count in counts.items() if slug in cards]
    withdrawn = [Finding(Reason.WITHDRAWN, slug) for slug in counts if slug not in cards]
    return withdrawn or legality.faults(game, held, limits)


def _stopped_starters(
    before: Playable, after: Playable, formats: list[tuple[Format, Limits, Limits]]
) -> Iterator[str]:
    """Warn of starter decks that become illegal. Each format comes with its old and new limits."""
    names = {slug: card.name.en for slug, card in before.items()}
    for deck in decks.with_cards(Deck.objects.starters()):
        counts = {entry.card.slug: entry.count for entry in decks.entries(deck)}
        stopped = {
            rules.name_en: faults
            for rules, old, new in formats
            if rules.game == deck.game
            and not _faults(deck.game, counts, old, before)
            and (faults := _faults(deck.game, counts, new, after))
        }
        if stopped:
            reasons = dict.fromkeys(
                finding_text(fault, names) for faults in stopped.values() for fault in faults
            )
            where = " or ".join(stopped)
            yield " ".join(
                (f"The starter deck “{deck.name_en}” could no longer be played in {where}.", *reasons)
            )


def _stopped_players(leaving: set[str]) -> Iterator[str]:
    holders = Deck.objects.exclude(owner=None).filter(entries__card__slug__in=leaving)
    if count := holders.distinct().count():
        yield f"{count:,} deck{pluralize(count)} of players could no longer be played."


def _shared_names(before: Playable, after: Playable) -> Iterator[str]:
    """Warn of names that deck lists could not tell apart, since they ignore case, accents and spaces."""
    changed = [card for slug, card in after.items() if card != before.get(slug)]
    owners: dict[tuple[str, str], list[CatalogueCard]] = defaultdict(list)
    for card in after.values() if changed else ():
        for key in _names(card):
            owners[key].append(card)
    for card in changed:
        kept = _names(before[card.id]) if card.id in before else {}
        for key, name in _names(card).items():
            if key not in kept and (other := next((each for each in owners[key] if each is not card), None)):
                yield (
                    f"The cards {card.id} and {other.id} would share the name “{name}”, "
                    "so players' deck lists that use it would stop importing."
                )
                break


def _unused_tags(arriving: Iterable[CatalogueCard], cards: Playable) -> Iterator[str]:
    """Warn of filters that no card could pass. Any word may be a tag, so a misspelling is not refused."""
    known = {game: {*each.descriptions, *each.tags} for game, each in VOCABULARIES.items()}
    for card in cards.values():
        known[card.game].update(tags_on(card))
    for card in arriving:
        for word in sorted(words_asked_by(card) - known[card.game]):
            yield f"“{card.name.en}” asks for the tag “{word}”, which no card has. Is it misspelt?"


def _names(card: CatalogueCard) -> dict[tuple[str, str], str]:
    names = filter(None, (card.name.fr, card.name.cs, card.name.en))
    return {(card.game, fold(name).replace(" ", "") or name): name for name in names}
