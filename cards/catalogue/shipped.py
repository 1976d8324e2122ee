"""Loads the shipped cards, starter decks and formats, and leaves alone whatever staff have edited."""

from django.db import transaction

from cards import catalogue
from cards.catalogue.editors import load_editors_group
from cards.models import Card, CardSet, Deck, DeckEntry, Format
from cards.models.base import name_columns
from cards.sets import StarterDeck, shipped_cards, shipped_set
from cards.spec.card import Words
from cards.spec.games import VOCABULARIES
from cards.spec.legality import STANDARD_COPIES

FORMATS = (
    (Format.OPEN, Words("Open", "Volný", "Libre"), None),
    (Format.STANDARD, Words("Standard", "Standardní", "Standard"), STANDARD_COPIES),
)


@transaction.atomic
def load_shipped() -> None:
    for game in VOCABULARIES:
        shipped = shipped_set(game)
        for slug, name in shipped.set_names.items():
            CardSet.objects.get_or_create(slug=slug, defaults={"game": game, **name_columns(name)})
        _load_formats(game)
        _load_cards(game)
        _load_decks(CardSet.objects.get(slug=shipped.slug), shipped.decks)
    load_editors_group()


def _load_formats(game: str) -> None:
    sizes = VOCABULARIES[game].deck_sizes
    for slug, name, copies in FORMATS:
        limits = {"fewest_cards": sizes[0], "most_cards": sizes[-1], "most_copies": copies}
        Format.objects.get_or_create(game=game, slug=slug, defaults=limits | name_columns(name))


def _load_cards(game: str) -> None:
    edited = set(Card.objects.filter(as_shipped=False).values_list("slug", flat=True))
    entries = [entry for slug, entry in shipped_cards(game).items() if slug not in edited]
    cards = catalogue.store_all(entries, shipped=True)
    catalogue.publish_all(
        card.slug for card in cards if card.has_draft and card.status != Card.Status.RETIRED
    )


def _load_decks(card_set: CardSet, starters: list[StarterDeck]) -> None:
    stored = {deck.slug: deck for deck in Deck.objects.starters().filter(game=card_set.game)}
    for starter in starters:
        deck = stored.get(starter.slug)
        if not deck and starter.slug not in card_set.loaded_starters:
            deck = Deck.objects.create(game=card_set.game, slug=starter.slug, as_shipped=True)
        if deck and deck.as_shipped:
            _fill_deck(deck, starter)
    card_set.loaded_starters = sorted({*card_set.loaded_starters, *(starter.slug for starter in starters)})
    card_set.save(update_fields=["loaded_starters"])


def _fill_deck(deck: Deck, starter: StarterDeck) -> None:
    cards = Card.objects.in_bulk(starter.cards, field_name="slug")
    texts = name_columns(starter.name) | name_columns(starter.plan, "plan")
    Deck.objects.filter(pk=deck.pk).update(cover=cards[starter.cover], **texts)
    deck.entries.all().delete()
    DeckEntry.objects.bulk_create(
        DeckEntry(deck=deck, card=cards[slug], count=count) for slug, count in starter.cards.items()
    )
