import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from oracion_site import settings
from oracion_site.server import environment

NAME = "ORACION_EXAMPLE"
READERS = {
    "switch": lambda: environment.switch(NAME, True),
    "number": lambda: environment.number(NAME, 1, most=100),
    "hosts": lambda: environment.hosts(NAME),
    "networks": lambda: list(map(str, environment.networks(NAME))),
    "sender": lambda: environment.sender(NAME, "a@b"),
    "database": lambda: environment.database(NAME)["PASSWORD"],
    "redis": lambda: environment.redis(NAME),
    "mail": lambda: environment.mail_server(NAME)["EMAIL_PORT"],
}


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("switch", "off", False),
        ("switch", ' "OFF"\r', False),
        ("switch", "0", False),
        ("switch", "", True),
        ("number", "0,5", 0.5),
        ("hosts", "Cards.Example.org, www.example.org.", ["cards.example.org", "www.example.org"]),
        ("hosts", "https://cards.example.org:8443/", ["cards.example.org"]),
        ("hosts", "*.example.org ::1 [::1]:80", [".example.org", "[::1]", "[::1]"]),
        ("hosts", "háčky.example", ["xn--hky-ela4t.example"]),
        ("networks", "127.0.0.1, 10.1.2.3/8", ["127.0.0.1/32", "10.0.0.0/8"]),
        ("sender", "Card club <club@example.org>", "Card club <club@example.org>"),
        ("database", "postgres://club:a%2Fb%23@127.0.0.1/cards", "a/b#"),
        ("mail", "smtp+tls://club:secret@127.0.0.1", 587),
    ],
)
def test_a_setting_is_read_as_it_was_meant(monkeypatch, kind, typed, meant):
    monkeypatch.setenv(NAME, typed)
    assert READERS[kind]() == meant


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("switch", "of"),
        ("number", "fast"),
        ("number", "nan"),
        ("number", "-1"),
        ("hosts", "cards_example!"),
        ("hosts", "[::"),
        ("networks", "nginx"),
        ("sender", "club"),
        ("database", "mysql://club:secret@127.0.0.1/cards"),
        ("database", "postgresql://club:secret@127.0.0.1"),
        ("database", "postgresql://club:secret/@127.0.0.1/cards"),
        ("database", "secret"),
        ("redis", "127.0.0.1:6379"),
        ("redis", "redis://:secret@127.0.0.1:99999"),
        ("redis", "redis://:secret@127.0.0.1?db=one"),
        ("mail", "smtp://"),
        ("mail", "imap://club:secret@127.0.0.1"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_password(monkeypatch, kind, typed):
    monkeypatch.setenv(NAME, typed)
    with pytest.raises(ImproperlyConfigured, match=f"^{NAME} must .*$") as refused:
        READERS[kind]()
    assert "secret" not in str(refused.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setenv(NAME, "redis://127.0.0.1")
    monkeypatch.setattr(environment, "find_spec", lambda module: None)
    with pytest.raises(ImproperlyConfigured, match=r"\[cluster\]"):
        environment.redis(NAME)


def test_a_misspelt_variable_is_noticed(monkeypatch):
    for name in ("ORACION_RATE_LIMIT", "ORACION_DATABASE_URL", "ORACION_SERVICE_PORT"):
        monkeypatch.setenv(name, "1")
    meant = {"ORACION_RATE_LIMIT": "ORACION_RATE_LIMITS", "ORACION_DATABASE_URL": "DATABASE_URL"}
    assert environment.misspelt() == meant


@pytest.mark.parametrize(
    ("url", "database"),
    [
        ("redis://127.0.0.1", 0),
        ("redis://127.0.0.1/3", 3),
        ("redis://127.0.0.1?db=3", 3),
        ("redis://127.0.0.1/1?db=3", 3),
        ("unix:///run/redis.sock?db=3", 3),
    ],
)
def test_a_sites_channels_are_named_for_its_redis_database(monkeypatch, url, database):
    monkeypatch.setenv("REDIS_URL", url)
    layer = runpy.run_path(settings.__file__)["CHANNEL_LAYERS"]["default"]
    assert layer["CONFIG"]["prefix"] == f"oracion{database}"
