"""Every route, as everyone. A new route needs no word here, unless it treats people differently."""

from contextlib import contextmanager, suppress
from copy import deepcopy
from fnmatch import fnmatch

import pytest
from django.contrib.auth import get_user_model
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import NoReverseMatch

from cards.models import Card, Deck, DeckEntry, Format
from games.clubs.models import Club
from games.journeys.models import Journey
from games.models import Block
from tests.games.sitting import client_of, stored
from tests.oracion_site.world import ROLES, World, routes

EVERYONE, NOBODY = set(ROLES), set()
KNOWN, ACCOUNTS, STAFF = EVERYONE - {"visitor"}, EVERYONE - {"visitor", "guest"}, {"editor", "admin"}

# Who gets a page by GET. The first pattern that fits counts.
READERS = {
    "accounts:signup": {"visitor", "guest"},
    "accounts:password": ACCOUNTS,
    "accounts:email": ACCOUNTS,
    "accounts:settings": KNOWN,
    "accounts:avatar": KNOWN,
    "accounts:download": KNOWN,
    "accounts:delete": KNOWN,
    "admin:login": EVERYONE - STAFF,
    "admin:cards_*": STAFF,
    "admin:games_balancereport_*": STAFF,
    "admin:journeys_*_delete": NOBODY,  # A shipped one is only taken out of use.
    "admin:journeys_*": STAFF,
    "admin:password_*": STAFF,
    "admin:*_*_*": {"admin"},
    "admin:*": STAFF,
    "cards:deck": {"player"},
    "cards:sample_draw": {"player"},
    "cards:print_deck": {"player"},
    "cards:export_deck": {"player"},
    "cards:edit_deck_text": {"player"},
    "clubs:index": EVERYONE,
    "clubs:invitation": EVERYONE - {"player"},
    "clubs:page": {"player"},
    "clubs:qr_code": {"player"},
    "clubs:new_tournament": {"player"},
    "people:preferences": ACCOUNTS,
    "tournaments:deck": {"player"},
    "tournaments:manage": {"player"},
    "games:invitation": EVERYONE - {"player", "opponent"},
    "games:file": NOBODY,
    "games:review": NOBODY,
    "journeys:journey": {"player"},
    "journeys:opponent": {"player"},
    "journeys:card": {"player"},
}

# What would do harm if it were taken from the wrong person.
POSTED = {
    "move": "deploy phoenix",
    "moves_made": 0,
    "randomness": "ab",
    "name": "Taken",
    "card": "wild-boar",
    "add": "wild-boar",
    "shared": "on",
    "text": "15 Wild Boar",
    "post": "yes",
    "game": "oracion",
    "opponent": "computer",
}


@pytest.fixture
def world(shipped):
    return World()


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ask(client, method, address):
    with CaptureQueriesContext(connection) as queries:
        answer = getattr(client, method)(address, POSTED if method == "post" else None)
        text = answer.getvalue().decode(errors="replace")
    assert answer.status_code < 500, address
    if answer.get("Content-Type") != "text/plain":
        assert "default-src 'self'" in answer["Content-Security-Policy"], address
    writes = [query["sql"] for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    return answer.status_code, text, writes


def secrets_from(world, role, address):
    secrets = [world.game.seed, world.game.position, world.game.position.replace('"', "&quot;")]
    if role != "player":
        secrets += [world.deck.name_en]
    if world.game.pk in address:
        held = {"player": ["phoenix", "Phoenix"], "opponent": ["library-owl", "Library Owl"]}
        secrets += [name for holder, names in held.items() if holder != role for name in names]
    return secrets


def not_theirs(world, role):
    """As it is stored now."""
    others = [user.pk for name, user in world.users.items() if user and name != role]
    tables = [get_user_model().objects.filter(pk__in=others)]
    if role != "player":
        tables += [Deck.objects.filter(pk=world.deck.pk), DeckEntry.objects.filter(deck=world.deck)]
        tables += [Block.objects.filter(pk=world.block.pk), Journey.objects.filter(pk=world.journey.pk)]
    if role not in ("player", "admin"):
        tables += [Club.objects.filter(pk=world.club.pk)]
        tables += [world.club.memberships.filter(user=world.users["player"])]
        tables += [world.tournament.entries.exclude(pool=[])]
    if role not in STAFF:
        tables += [Card.objects.filter(slug="red-squirrel"), Deck.objects.starters(), Format.objects.all()]
    game = [] if role in ("player", "opponent") else stored(world.game)
    return [list(rows.order_by("pk").values()) for rows in tables] + game


def is_as_intended(route, statuses):
    readers = {role for role, status in statuses.items() if status == 200}
    if route.name.startswith("admin:") and not readers:  # It takes posts only, or is turned off.
        return {statuses[role] for role in EVERYONE - STAFF} == {302}
    intended = next((who for pattern, who in READERS.items() if fnmatch(route.name, pattern)), None)
    return len(set(statuses.values())) == 1 if intended is None else readers == intended


@pytest.mark.slow
def test_every_route_shows_each_role_only_what_is_theirs_and_stores_nothing(world):
    clients = {role: client_of(user) for role, user in world.users.items()}
    unexpected = {}
    for route in routes():
        address, statuses = world.address(route), {}
        for role, client in clients.items():
            statuses[role], text, writes = ask(client, "get", address)
            assert not [secret for secret in secrets_from(world, role, address) if secret in text], (
                role,
                address,
            )
            # A seeker's waiting page notes that they are still there.
            assert not writes or (route.name, role) == ("games:challenge", "player"), (role, address, writes)
        if not is_as_intended(route, statuses):
            unexpected[route.name] = statuses
    assert unexpected == {}


@pytest.mark.slow
@pytest.mark.parametrize("role", ROLES)
def test_no_post_changes_what_is_somebody_elses(world, role):
    client = client_of(world.users[role])
    before, cookies = not_theirs(world, role), client.cookies
    for route in routes():
        address = world.address(route)
        with undone():
            client.cookies = deepcopy(cookies)  # The last post may have logged in or out.
            _, text, writes = ask(client, "post", address)
            assert not [secret for secret in secrets_from(world, role, address) if secret in text], address
            assert not writes or not_theirs(world, role) == before, address


@pytest.mark.slow
def test_every_post_needs_its_csrf_token(world):
    client = Client(enforce_csrf_checks=True)
    client.force_login(world.users["admin"])
    assert {client.post(world.address(route), POSTED).status_code for route in routes()} == {403}


@pytest.mark.slow
@pytest.mark.parametrize("odd", ["9" * 30, "\0", "-1", "ž’"])
def test_no_address_breaks_the_site(world, odd):
    client, asked = client_of(world.users["admin"]), 0
    for route in routes():
        for parameter in route.parameters:
            with suppress(NoReverseMatch), undone():
                address = world.address(route, **{parameter: odd})
                for method in ("get", "post"):
                    ask(client, method, address)
                asked += 1
    assert asked > 20
