"""A few cards of our own, so that no test depends on the shipped ones."""

from msgspec.structs import replace

from cards import catalogue
from cards.models import Card, CardSet
from cards.spec.card import Ability, CatalogueCard, Words

FOX = CatalogueCard(
    id="test-fox",
    game="oracion",
    set="test-woods",
    kind="creature",
    element="fire",
    dice="1d10+2d6",
    traits=("one-round", "god"),
    rarity="rare",
    picture="fox",
    name=Words("Test Fox", "Žluťoučká liška", "Renard rusé"),
    flavour=Words("Quick; and “brown”, too.", "Příliš řečná v\xa0lese.", "Où est-il\xa0? Près d’ici."),
    abilities=(
        Ability("win", "draw", "own-player", condition="enemy-is-leaf", amount=1),
        Ability("always", "strength", "enemy-creature", amount=-2, per="own-tools"),
    ),
)
GUARD = CatalogueCard(
    id="test-guard",
    game="amber",
    set="test-depths",
    kind="ally",
    element="sword",
    cost=0,
    level=1,
    strength=2,
    life=3,
    rarity="common",
    name=Words("Test Guard"),
)


def make_sets():
    woods = {"game": "oracion", "name_en": "Woods", "name_cs": "Hvozd", "name_fr": "Forêt"}
    CardSet.objects.get_or_create(slug="test-woods", defaults=woods)
    CardSet.objects.get_or_create(slug="test-depths", defaults={"game": "amber", "name_en": "Depths"})


def drafted(entry, **changes):
    make_sets()
    return catalogue.store(replace(entry, **changes))


def published(entry, **changes):
    card = drafted(entry, **changes)
    catalogue.publish(card)
    return card


def stored(entry):
    return Card.objects.get(slug=entry.id)
