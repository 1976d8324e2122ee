"""Mail about slow games, through a real SMTP server on loopback."""

import re

import pytest
from django.test import Client

from games.people.models import Preferences
from games.people.reminders import send_due_mail
from tests.games.sitting import client_of, new_user, start_game
from tests.mail_server import use_mail_server

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture
def smtp(settings, monkeypatch):
    with (server := use_mail_server(settings, monkeypatch)).running():
        yield server


@pytest.fixture
def ann(smtp):
    """She has asked for mail in Czech, and confirmed her address."""
    ann = new_user("Ann", email="ann@example.org")
    opt_in(ann, accept_language="cs")
    Client().post(link_in(smtp.received.pop()))
    return ann


def opt_in(user, **headers):
    return client_of(user).post("/accounts/preferences/", {"wants_mail": "on"}, headers=headers, follow=True)


def link_in(message):
    return re.search(r"http://testserver(/mail/\S+)", message.get_content())[1]


def slow_game(user, clock="1d"):
    return start_game("oracion", (user, new_user()), clock=clock)


def mail_after(smtp, time, **length):
    time.passes(**length)
    send_due_mail()
    send_due_mail()
    received, smtp.received = smtp.received, []
    return received


def test_nothing_is_sent_until_the_present_address_is_confirmed(smtp, time):
    bob = new_user("Bob", email="bob@example.org")
    slow_game(bob)
    assert mail_after(smtp, time, hours=1) == []
    opt_in(bob)
    assert "five minutes" in opt_in(bob).text
    [confirmation] = mail_after(smtp, time, hours=1)
    link = link_in(confirmation)
    assert Client().get(link).status_code == 200
    assert mail_after(smtp, time, hours=1) == []
    Client().post(link)
    assert len(mail_after(smtp, time, hours=1)) == 1

    bob.email = "other@example.org"
    bob.save()
    slow_game(bob)
    assert Client().post(link).status_code == 403
    assert mail_after(smtp, time, hours=2) == []


def test_one_mail_lists_the_slow_games_and_one_more_warns_of_time(smtp, time, ann):
    games = [slow_game(ann), slow_game(ann, "3d")]
    others = [slow_game(ann, "10+10"), start_game("oracion", (ann, "easy"))]
    assert mail_after(smtp, time, minutes=9) == []
    [message] = mail_after(smtp, time, minutes=2)
    assert (message["To"], message["Subject"]) == ("ann@example.org", "Jsi na tahu")
    assert [game.pk in message.get_content() for game in games + others] == [True, True, False, False]
    assert mail_after(smtp, time, hours=17) == []
    [warning] = mail_after(smtp, time, hours=1)
    assert warning["Subject"] == "Dochází ti čas"
    assert mail_after(smtp, time, hours=2) == []


def test_a_new_turn_is_told_of_but_no_sooner_than_an_hour_after_the_last_mail(smtp, time, ann):
    slow_game(ann)
    assert len(mail_after(smtp, time, minutes=11)) == 1
    slow_game(ann)
    assert mail_after(smtp, time, minutes=50) == []
    assert len(mail_after(smtp, time, minutes=11)) == 1


def test_a_refused_mail_is_tried_again(smtp, time, ann):
    slow_game(ann)
    smtp.reply = "451 Try again later"
    assert mail_after(smtp, time, minutes=11) == []
    smtp.reply = "250 OK"
    assert mail_after(smtp, time, minutes=1) == []
    assert len(mail_after(smtp, time, minutes=5)) == 1


def test_a_mail_programs_one_click_unsubscribes_and_a_look_at_the_link_does_not(smtp, time, ann):
    slow_game(ann)
    [message] = mail_after(smtp, time, minutes=11)
    link, program = link_in(message), Client(enforce_csrf_checks=True)
    assert (message["List-Unsubscribe"].strip(), message["List-Unsubscribe-Post"]) == (
        f"<http://testserver{link}>",
        "List-Unsubscribe=One-Click",
    )
    program.get(link)
    assert program.post(link.replace("unsubscribe", "confirm")).status_code == 403
    assert Preferences.objects.get().wants_mail
    assert program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert mail_after(smtp, time, hours=20) == []
