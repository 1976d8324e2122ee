"""Reads stored decks: what they hold, and where they are legal. No query here depends on a deck's size."""

from collections.abc import Iterable

from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from cards import catalogue
from cards.decks.wording import finding_text
from cards.models import Card, CardVersion, Deck, DeckEntry, Format
from cards.spec import legality
from cards.spec.card import CatalogueCard


def with_cards(decks: Iterable[Deck]) -> list[Deck]:
    """Load the decks' cards in one query, so that asking about each deck makes no other."""
    loaded = list(decks)
    prefetch_related_objects(loaded, Prefetch("entries", _entry_query(), to_attr="loaded_entries"))
    return loaded


def entries(deck: Deck) -> list[DeckEntry]:
    """Return the deck's entries in the order of the cards' ids, withdrawn cards included."""
    loaded: list[DeckEntry] | None = getattr(deck, "loaded_entries", None)
    return list(_entry_query().filter(deck=deck)) if loaded is None else loaded


def contents(deck: Deck) -> list[tuple[CardVersion, int]]:
    """Return each card's last published version with its count. A card that is only a draft is left out."""
    return [(entry.card.published, entry.count) for entry in entries(deck) if entry.card.published]


def copies(deck: Deck) -> list[CardVersion]:
    return [version for version, count in contents(deck) for _ in range(count)]


def published_versions(cards: QuerySet[Card]) -> list[CardVersion]:
    """Return what players see of these cards. Only versions that are new to this process are read whole."""
    ids = cards.exclude(published=None).order_by().values_list("published", flat=True)
    return list(catalogue.versions(ids).values())


def playable_cards() -> dict[str, CatalogueCard]:
    """Return the published cards of both games, by id."""
    return {version.spec.id: version.spec for version in published_versions(Card.objects.playable())}


def problems(deck: Deck, format: Format) -> list[str]:  # noqa: A002
    """Return why the deck is not legal. A card that was withdrawn flags the deck, and stays in it (H14)."""
    held = entries(deck)
    cards = [entry.card for entry in held]
    names = {card.slug: card.published.name if card.published else card.slug for card in cards}
    return [finding_text(fault, names) for fault in _faults(held, format)]


def playable_decks(user_id: int | None, game: str, format: Format) -> list[Deck]:  # noqa: A002
    """Return the player's own legal decks, the last edited first, and then the legal starter decks."""
    decks = Deck.objects.offered_to(user_id).filter(game=game)
    legal = [deck for deck in with_cards(decks) if not _faults(entries(deck), format)]
    own = sorted((deck for deck in legal if deck.owner_id), key=lambda deck: deck.updated_at, reverse=True)
    return own + [deck for deck in legal if not deck.owner_id]


def is_playable(card: Card, game: str) -> bool:
    return card.status == Card.Status.PUBLISHED and bool(card.published and card.published.spec.game == game)


def limits(rules: Format) -> legality.Limits:
    prefetch_related_objects([rules], "banned", "sets")
    return legality.Limits(
        rules.fewest_cards,
        rules.most_cards,
        rules.most_copies,
        {card.slug for card in rules.banned.all()},
        {card_set.slug for card_set in rules.sets.all()},
        rules.most_uncommons,
        rules.most_rares,
    )


def _entry_query() -> QuerySet[DeckEntry]:
    return DeckEntry.objects.filter(count__gt=0).select_related("card__published").order_by("card__slug")


def _faults(held: list[DeckEntry], rules: Format) -> list[legality.Finding]:
    cards = [(entry.card.published.spec, entry.count) for entry in held if entry.card.published]
    withdrawn = [entry.card.slug for entry in held if not is_playable(entry.card, rules.game)]
    return legality.faults(rules.game, cards, limits(rules), withdrawn)
