"""A small catalogue of plain cards, so that games are quick and no test depends on the shipped balance."""

from cards.decks import editing
from cards.models import Deck, Format
from cards.spec.card import Ability, Words
from games.lab import planning, reports
from games.models import BalanceReport
from tests.cards.samples import FOX, GUARD, drafted, published

PLAIN = {"traits": (), "abilities": ()}
HOPELESS = (Ability("always", "strength", "own-creature", amount=-20),)


def creature(name, dice, store=drafted, **changes):
    return store(FOX, id=name.lower(), name=Words(name), dice=dice, **PLAIN | changes)


def idle_action(name, store=published):
    return creature(name, None, store, kind="action", element=None)


def ally(name, cost, strength, life, store=drafted):
    return store(GUARD, id=name.lower(), name=Words(name), cost=cost, strength=strength, life=life)


def make_deck(name, cards, game="oracion", **details):
    deck = Deck.objects.create(game=game, name_en=name, slug=name.lower(), **details)
    editing.replace_cards(deck, cards)
    return deck


def make_field():
    for game in ("oracion", "amber"):
        Format.objects.create(game=game, slug=Format.OPEN, name_en="Open", fewest_cards=15, most_cards=100)
    for name, dice in {"Hare": "2d6", "Stoat": "1d10", "Otter": "1d10+1d6"}.items():
        creature(name, dice, published)
    make_deck("Field", {"hare": 8, "stoat": 6, "otter": 1})
    make_deck("River", {"otter": 8, "stoat": 7})
    ally("Page", 1, 1, 2, published)
    ally("Squire", 2, 2, 3, published)
    make_deck("Court", {"page": 26, "squire": 4}, "amber")


def card_report(card, games, deck="field", copies=3):
    deck = Deck.objects.get(slug=deck)
    starters = list(Deck.objects.filter(game=deck.game))
    plan = planning.card_plan(card.latest, deck, planning.most_alike(card.latest, deck), copies, starters)
    return _seeded(reports.start(plan, games, deck, card.latest))


def deck_report(games, deck="field"):
    deck = Deck.objects.get(slug=deck)
    return _seeded(reports.start(planning.deck_plan(deck, Deck.objects.filter(game=deck.game)), games, deck))


def fresh(report):
    return BalanceReport.objects.get(pk=report.pk)


def _seeded(report):
    BalanceReport.objects.filter(pk=report.pk).update(seed="test")
    return fresh(report)
