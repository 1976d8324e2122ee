"""What the pages and files of cards cost with the shipped cards, and then with 2,000, as a Markdown table.

    python -m tests.benchmarks.catalogue

Requests go through Django's test client, to SQLite in a temporary folder. A time is the median processor
time of several requests, after one that fills the process's caches.
"""

import os
from itertools import cycle, islice
from statistics import median
from time import process_time

import django

# ruff: noqa: E402 (Models can be imported only once Django is set up.)
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from msgspec.structs import astuple, replace

from cards import catalogue
from cards.catalogue.shipped import load_shipped
from cards.decks import files
from cards.exchange.files import FILE_KINDS, read_rows
from cards.exchange.importing import apply_import, plan_import
from cards.exchange.rows import CardRecord, SetRecord
from cards.models import Card, CardSet, Deck, Format
from cards.spec.card import Words

CARDS = 2_000
REPEATS = 7


def milliseconds(action):
    start = process_time()
    action()
    return 1000 * (process_time() - start)


def grow_catalogue():
    shipped = files.known_cards()
    copies = [
        replace(card, id=f"{card.id}-{n}", name=Words(*(f"{name} {n}" for name in astuple(card.name))))
        for n, card in enumerate(islice(cycle(shipped), CARDS - len(shipped)), 100)
    ]
    catalogue.publish_all(card.slug for card in catalogue.store_all(copies))


def requests():
    client = Client(headers={"Host": "localhost"})
    client.force_login(get_user_model().objects.create_superuser("editor"))
    starter = Deck.objects.starters().filter(game="oracion").first()
    deck = client.post(f"/decks/{starter.pk}/copy/").url
    listed = {"text": client.get(f"{deck}export/").text}
    pages = {
        "Gallery": "/cards/",
        "Gallery, searched": "/cards/?q=strength",
        "Builder": deck,
        "Studio: cards": "/admin/cards/card/",
        "Studio: cards, searched": "/admin/cards/card/?q=bear",
        "Studio: a card": f"/admin/cards/card/{Card.objects.first().pk}/change/",
        "Studio: starter decks": "/admin/cards/deck/",
        "Studio: a format": f"/admin/cards/format/{Format.objects.first().pk}/change/",
    }
    return {name: lambda path=path: client.get(path) for name, path in pages.items()} | {
        "Adding a card to a deck": lambda: client.post(
            f"{deck}cards/", {"add": "red-squirrel"}, headers={"HX-Request": "true"}
        ),
        "Reading a deck list": lambda: client.post(f"{deck}text/", listed),
    }


def measure(request):
    first = milliseconds(request)
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code in (200, 302)
    return len(queries), first, median(milliseconds(request) for _ in range(REPEATS))


def import_seconds(extension):
    """To read, check and store a file that changes every card."""
    sets = [SetRecord(each.slug, each.game, each.names) for each in CardSet.objects.all()]
    cards = [CardRecord(replace(card, flavour=Words(extension)), "published") for card in files.known_cards()]
    data = FILE_KINDS[extension].write(sets, cards)
    return milliseconds(lambda: apply_import(plan_import(read_rows(f"cards.{extension}", data)))) / 1000


def main():
    call_command("migrate", verbosity=0)
    load_shipped()
    named = requests()
    few = {name: measure(request) for name, request in named.items()}
    grow_catalogue()
    print(f"| | Queries, shipped | Queries, {CARDS:,} | ms, shipped | ms, {CARDS:,} | ms, first request |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, request in named.items():
        (queries_before, _, before), (queries, first, after) = few[name], measure(request)
        print(f"| {name} | {queries_before} | {queries} | {before:.0f} | {after:.0f} | {first:.0f} |")
    for extension in ("json", "csv", "xlsx"):
        print(f"Importing a change to every card from {extension}: {import_seconds(extension):.1f} s")


if __name__ == "__main__":
    main()
