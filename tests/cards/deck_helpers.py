"""A small catalogue for the tests of decks, so that they do not depend on the shipped cards."""

import msgspec
from bs4 import BeautifulSoup

from cards import catalogue
from cards.models import Card, CardSet, CardVersion, Deck, DeckEntry, Format
from cards.spec.card import CatalogueCard, Words
from cards.spec.games import VOCABULARIES


def entry(slug, *names, game="oracion", **fields):
    usual = {
        "oracion": {"kind": "creature", "element": "leaf", "dice": "1d10"},
        "amber": {"kind": "ally", "element": "sword", "cost": 1, "level": 1, "strength": 2, "life": 2},
    }
    fields = {"rarity": "common"} | ({} if "kind" in fields else usual[game]) | fields
    return CatalogueCard(
        id=slug, game=game, set=f"{game}-test", name=Words(*names or [slug.title()]), **fields
    )


def publish(*args, **fields):
    card = catalogue.store(entry(*args, **fields))
    catalogue.publish(card)
    return card


def publish_many(number):
    card_set = CardSet.objects.get(slug="oracion-test")
    cards = Card.objects.bulk_create(
        Card(slug=f"card-{index}", game="oracion", card_set=card_set, status="published")
        for index in range(number)
    )
    for card in cards:
        document = msgspec.to_builtins(entry(card.slug))
        card.published = CardVersion(
            card=card, number=1, document=document, search_text=card.slug.replace("-", " ")
        )
    CardVersion.objects.bulk_create(card.published for card in cards)
    Card.objects.bulk_update(cards, ["published"])
    return [card.slug for card in cards]


def retire(slug):
    Card.objects.filter(slug=slug).update(status=Card.Status.RETIRED)


def make_deck(cards, owner_id=None, name="Nuts", game="oracion", **fields):
    deck = Deck.objects.create(game=game, owner_id=owner_id, name_en=name, slug=name.lower(), **fields)
    for card in Card.objects.filter(slug__in=cards):
        DeckEntry.objects.create(deck=deck, card=card, count=cards[card.slug])
    return deck


def counts(deck):
    return dict(deck.entries.values_list("card__slug", "count"))


def small_catalogue():
    for game, vocabulary in VOCABULARIES.items():
        CardSet.objects.create(slug=f"{game}-test", game=game, name_en="Test")
        sizes = {"fewest_cards": vocabulary.deck_sizes[0], "most_cards": vocabulary.deck_sizes[-1]}
        Format.objects.create(game=game, slug="open", name_en="Open", **sizes)
        Format.objects.create(game=game, slug="standard", name_en="Standard", most_copies=3, **sizes)
    publish("red-squirrel", "Red Squirrel", "Rudá veverka", "Écureuil roux")
    publish(
        "grizzly-bear-ex", "Grizzly Bear ex", "Medvěd grizzly ex", traits=("ex",), dice="2d20", rarity="rare"
    )
    publish("carp", element="water")
    publish("nudge", kind="action")
    publish("squire", game="amber", traits=("flying",))
    publish("giant", game="amber", cost=9)
    catalogue.store(entry("secret"))


def page(response):
    return BeautifulSoup(response.content, "html.parser")


def text(response, selector="main"):
    return " ".join(page(response).select_one(selector).get_text(" ").split())


def shown(response, selector="main"):
    return [face["data-card"] for face in page(response).select(f"{selector} [data-card]")]
