"""Loads the shipped cards, starter decks and formats, and leaves alone whatever staff have edited."""

from django.db import transaction

from cards import catalogue
from cards.models import Card, CardSet, Deck, DeckEntry, Format
from cards.sets import StarterDeck, shipped_cards, shipped_set
from cards.spec.card import Words
from cards.spec.games import VOCABULARIES

_FORMATS = (
    (Format.OPEN, Words("Open", "Volný", "Libre"), None),
    (Format.STANDARD, Words("Standard", "Standardní", "Standard"), 3),
)


@transaction.atomic
def load_shipped() -> None:
    for game in VOCABULARIES:
        shipped = shipped_set(game)
        CardSet.objects.get_or_create(slug=shipped.slug, defaults={"game": game, **_names(shipped.name)})
        _load_formats(game)
        _load_cards(game)
        for deck in shipped.decks:
            _load_deck(game, deck)


def _load_formats(game: str) -> None:
    sizes = VOCABULARIES[game].deck_sizes
    for slug, name, copies in _FORMATS:
        limits = {"fewest_cards": sizes[0], "most_cards": sizes[-1], "most_copies": copies}
        Format.objects.get_or_create(game=game, slug=slug, defaults=limits | _names(name))


def _load_cards(game: str) -> None:
    stored = {card.slug: card for card in Card.objects.select_related("latest")}
    for slug, entry in shipped_cards(game).items():
        known = stored.get(slug)
        if known and (not known.as_shipped or (known.latest and known.latest.spec == entry)):
            continue
        card = catalogue.store(entry, shipped=True)
        if card.status != Card.Status.RETIRED:
            catalogue.publish(card)


def _load_deck(game: str, starter: StarterDeck) -> None:
    deck, _ = Deck.objects.get_or_create(
        game=game, owner=None, slug=starter.slug, defaults={"as_shipped": True}
    )
    if not deck.as_shipped:
        return
    cards = Card.objects.in_bulk(starter.cards, field_name="slug")
    Deck.objects.filter(pk=deck.pk).update(cover=cards[starter.cover], **_names(starter.name))
    deck.entries.all().delete()
    DeckEntry.objects.bulk_create(
        DeckEntry(deck=deck, card=cards[slug], count=count) for slug, count in starter.cards.items()
    )


def _names(name: Words) -> dict[str, str]:
    return {"name_en": name.en, "name_cs": name.cs, "name_fr": name.fr}
