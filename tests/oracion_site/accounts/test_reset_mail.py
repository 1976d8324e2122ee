"""The reset mail, through a real SMTP server on loopback."""

import re

import pytest
from django.test import Client

from tests.mail_server import use_mail_server
from tests.oracion_site.accounts.people import account, errors, log_in

NEW = "nine quiet otters"


@pytest.fixture
def smtp(settings, monkeypatch):
    account("Žofie", email="z@example.org")
    return use_mail_server(settings, monkeypatch)


def ask(email="z@example.org", **headers):
    return Client().post("/accounts/reset/", {"email": email}, headers=headers)


def test_the_mail_arrives_in_the_readers_language_and_its_link_works(smtp, client):
    with smtp.running():
        ask(accept_language="cs")
    (mail,) = smtp.received
    assert mail["To"] == "z@example.org"
    assert "hesl" in mail["Subject"]
    assert "Žofie" in mail.get_content()
    link = re.search(r"http://\S+", mail.get_content())[0]
    client.post(client.get(link).url, {"new_password1": NEW, "new_password2": NEW})
    assert log_in(client, "Žofie", NEW).status_code == 302


def test_everyone_is_told_that_the_mail_server_is_away_and_may_ask_again_at_once(smtp):
    for email in "z@example.org", "nobody@example.org":
        assert "cannot send e-mail" in errors(ask(email))
    with smtp.running():
        ask()
    assert len(smtp.received) == 1


def test_a_refused_mail_betrays_no_account_and_may_be_asked_for_again_at_once(smtp, caplog):
    with smtp.running():
        smtp.reply = "451 Try again later"
        assert ask().url == ask("nobody@example.org").url
        assert "Try again later" in caplog.text
        smtp.reply = "250 OK"
        ask()
        ask()
    assert len(smtp.received) == 1
