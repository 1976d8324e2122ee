from types import SimpleNamespace

import pytest
from django.contrib.auth import get_user_model
from django.core.cache import cache
from django.test import Client

from cards.models import Deck
from cards.urls import urlpatterns
from oracion_site.web import rate_limits
from oracion_site.web.rate_limits import RATES, Rate, network_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.RATE_LIMITS = True
    cache.clear()
    clock = SimpleNamespace(now=36_010)
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


def new_deck(client, **headers):
    return client.post("/decks/new/", {"game": "amber"}, headers=headers)


def pupil(name, address="192.0.2.1"):
    client = Client(REMOTE_ADDR=address)
    client.force_login(get_user_model().objects.create_user(name))
    return client


def test_a_refusal_says_how_long_to_wait_and_changes_nothing(monkeypatch, clock):
    monkeypatch.setitem(RATES, "deck", Rate(60, 2, 100))
    client = pupil("ada")
    *allowed, refused = [new_deck(client) for _ in range(3)]
    assert [response.status_code for response in allowed] == [302, 302]
    assert (refused.status_code, refused["Retry-After"]) == (429, "50")
    assert "try again in 50 seconds" in refused.text
    assert Deck.objects.count() == 2
    assert client.get("/decks/import/").status_code == 200
    clock.now += 50
    assert new_deck(client).status_code == 302


@pytest.mark.parametrize("route", [str(route.pattern) for route in urlpatterns if "decks/" in str(route)])
def test_every_post_to_a_deck_is_counted(client, monkeypatch, route):
    for name in ("deck", "deck-list"):
        monkeypatch.setitem(RATES, name, Rate(60, None, 0))
    assert client.post("/" + route.replace("<slug:pk>", "any")).status_code in (405, 429)


def test_a_script_gets_a_notice_that_replaces_nothing(monkeypatch):
    monkeypatch.setitem(RATES, "deck", Rate(600, 1, 0))
    refused = new_deck(pupil("ada"), hx_request="true")
    assert refused.text.startswith('<p id="notice">')
    assert "10 minutes" in refused.text
    assert refused["HX-Reswap"] == "none"


def test_one_pupil_cannot_use_up_the_schools_share(monkeypatch):
    monkeypatch.setitem(RATES, "deck", Rate(60, 1, 2))
    noisy = pupil("ada")
    assert [new_deck(noisy).status_code for _ in range(4)] == [302, 429, 429, 429]
    assert new_deck(pupil("ben")).status_code == 302
    assert new_deck(pupil("cyd")).status_code == 429
    assert new_deck(pupil("dan", "192.0.2.2")).status_code == 302


def test_guests_are_counted_by_address(monkeypatch):
    monkeypatch.setitem(RATES, "guest", Rate(3600, None, 2))
    assert [new_deck(Client()).status_code for _ in range(3)] == [302, 302, 429]
    assert get_user_model().objects.count() == 2


@pytest.mark.slow
def test_a_class_of_forty_behind_one_address_is_not_refused():
    assert {new_deck(Client()).status_code for _ in range(40)} == {302}
    assert all(rate.by_address >= 20 * (rate.by_user or 10) for rate in RATES.values())


def test_the_limits_can_be_lifted(monkeypatch, settings):
    monkeypatch.setitem(RATES, "deck", Rate(60, 1, 0))
    settings.RATE_LIMITS = False
    assert new_deck(Client()).status_code == 302


@pytest.mark.parametrize(
    ("name", "action"), [("move", "move"), ("move", "concede"), ("new-game", "rematch"), ("hint", "hint")]
)
def test_posts_at_the_table_are_limited(monkeypatch, client, name, action):
    monkeypatch.setitem(RATES, name, Rate(60, 1, 0))
    assert client.post(f"/games/any/{action}/").status_code == 429


def test_an_ipv6_network_counts_as_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")
