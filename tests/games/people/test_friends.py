from datetime import timedelta

import pytest
from django.test import Client

from games import play
from games.models import Block
from games.people import follows
from games.people.models import ONLINE_LEASE, Follow, Preferences, Presence
from oracion_site.accounts.export import personal_data
from oracion_site.accounts.merging import merge_guest
from tests.games.lobby.seeking import new_guest
from tests.games.sitting import client_of, new_user, soup, start_game

pytestmark = pytest.mark.usefixtures("shipped")


def listed(user, **query):
    page = soup(client_of(user).get("/friends/", query))
    return [" ".join(each.get_text().split()) for each in page.select(".people p")]


def test_a_search_ignores_case_and_accents_and_finds_only_accounts_in_good_standing():
    for name in ("Žofie", "zofinka_99", "Benoît"):
        new_user(name)
    new_user("Zofka", is_active=False)
    assert listed(None, q=" ZOF ") == ["Žofie", "zofinka_99"]
    assert listed(new_guest(), q="guest") == listed(None, q="\0%") == []


def test_following_twice_counts_once_and_can_be_undone():
    ann, _ = new_user("Ann"), new_user("Bob")
    for _ in range(2):
        client_of(ann).post("/players/Bob/follow/")
    assert listed(ann) == personal_data(ann)["follows"] == ["Bob"]
    client_of(ann).post("/players/Bob/unfollow/")
    assert listed(ann) == []


def test_nobody_follows_themselves_or_too_many(monkeypatch):
    ann, *_ = (new_user(name) for name in ("Ann", "Bob", "Cyril"))
    monkeypatch.setattr(follows, "MOST_FOLLOWED", 1)
    answers = [
        client_of(ann).post(f"/players/{name}/follow/", follow=True).text for name in ("Ann", "Bob", "Cyril")
    ]
    assert "cannot follow yourself" in answers[0]
    assert "at most 1 players" in answers[2]
    assert listed(ann) == ["Bob"]


def test_a_visitors_follows_come_along_to_their_account_but_for_itself():
    ann, _, visitor = new_user("Ann"), new_user("Bob"), Client()
    for name in ("Ann", "Bob"):
        visitor.post(f"/players/{name}/follow/")
    merge_guest(Follow.objects.first().user, ann)
    assert listed(ann) == ["Bob"]


def test_online_is_shown_to_followers_while_the_lease_lasts_unless_hidden_or_blocked(time):
    ann, bob, stranger = new_user("Ann"), new_user("Bob"), new_user()
    follows.follow(ann.pk, bob.pk)
    follows.note_online([bob.pk, new_guest().pk, 10**6])
    assert (listed(ann), listed(stranger, q="Bob")) == (["Bob online"], ["Bob"])
    Block.objects.create(user=bob, blocked=ann)
    assert listed(ann) == ["Bob"]
    Block.objects.all().delete()
    client_of(bob).post("/accounts/preferences/", {"takes_strangers": "on"})
    assert listed(ann) == ["Bob"]
    Preferences.objects.all().delete()
    time.now += ONLINE_LEASE + timedelta(seconds=1)
    assert listed(ann) == ["Bob"]


def test_a_profile_shows_the_viewers_score_against_its_player():
    ann, bob = new_user("Ann"), new_user("Bob")
    for loser in (bob, bob, ann):
        play.concede(start_game(players=(ann, bob)).pk, loser.pk)
    play.concede(start_game(players=(ann, new_user())).pk, ann.pk)
    start_game(players=(ann, bob))
    assert "won 2, drawn 0, lost 1" in soup(client_of(ann).get("/players/Bob/")).get_text()
    assert "against them" not in client_of(None).get("/players/Bob/").text


def test_a_deleted_account_leaves_nothing_here():
    ann, bob = new_user("Ann"), new_user("Bob")
    follows.follow(ann.pk, bob.pk)
    follows.follow(bob.pk, ann.pk)
    follows.note_online([bob.pk])
    Preferences.objects.create(user=bob)
    bob.delete()
    assert [model.objects.count() for model in (Follow, Presence, Preferences)] == [0, 0, 0]
