import pytest

from cards.models import Card, Format
from games import play
from games.clubs import membership
from games.models import Block, Challenge, Game
from games.people import challenges, follows
from games.people.inbox import inbox_of
from games.people.models import Preferences
from tests.games.lobby.seeking import seek
from tests.games.sitting import client_of, make_move, new_user, soup, start_game

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture
def ann():
    return new_user("Ann")


@pytest.fixture
def bob():
    return new_user("Bob")


def challenge(host, name="Bob"):
    return client_of(host).post(f"/players/{name}/challenge/", {"game": "amber", "clock": "1d"})


def waiting_for(user):
    return [each.b.get_text() for each in soup(client_of(user).get("/inbox/")).select("main [data-item]")]


def test_a_challenge_waits_in_the_inbox_until_its_invitee_and_nobody_else_accepts(ann, bob):
    table = challenge(ann)["Location"]
    assert "You have challenged Bob" in client_of(ann).get(table).text
    assert waiting_for(bob) == ["Ann challenges you"]
    [item] = inbox_of(bob.pk)
    assert client_of(new_user()).post(item.url).status_code == 403
    assert client_of(bob).post(item.url)["Location"] == table
    assert sorted(waiting_for(ann) + waiting_for(bob)) in (["Your turn: Ann"], ["Your turn: Bob"])


def test_only_the_invitee_declines_and_never_a_game_that_has_begun(ann, bob):
    table = challenge(ann)["Location"]
    decline = f"{inbox_of(bob.pk)[0].url}decline/"
    client_of(ann).post(decline)
    assert waiting_for(bob)
    for _ in range(2):
        assert "error" not in str(soup(client_of(bob).post(decline, follow=True)).select(".messages"))
    assert "was declined" in client_of(ann).get(table).text

    challenge(ann)
    client_of(bob).post(address := inbox_of(bob.pk)[0].url)
    assert "already begun" in client_of(bob).post(f"{address}decline/", follow=True).text
    assert Game.objects.filter(status="playing").count() == 1


@pytest.mark.parametrize("leave", ["delete", "ban"])
def test_h23_a_challenge_to_somebody_who_leaves_is_called_off(ann, bob, leave):
    challenge(ann)
    bob.is_active = False
    bob.delete() if leave == "delete" else bob.save()
    assert Game.objects.get().status == "cancelled"


def test_h16_a_block_refuses_a_challenge_and_hides_an_earlier_one(ann, bob):
    challenge(ann)
    Block.objects.create(user=bob, blocked=ann)
    assert waiting_for(bob) == []
    assert "not taking challenges" in challenge(bob, "Ann").text


def test_somebody_who_refuses_strangers_hears_from_those_they_follow_and_their_club(ann, bob):
    Preferences.objects.create(user=bob, takes_strangers=False)
    mate, fan = new_user(), new_user()
    follows.follow(bob.pk, ann.pk)
    follows.follow(fan.pk, bob.pk)
    membership.join(membership.create(bob.pk, "Club").pk, mate.pk)
    assert [challenge(host).status_code for host in (ann, mate, fan, None)] == [302, 302, 422, 422]


def test_one_challenge_waits_for_each_person_and_only_so_many_in_all(ann, bob, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_SENT", 1)
    challenge(ann)
    assert "already challenged" in challenge(ann).text
    assert "At most 1" in challenge(ann, new_user().username).text
    assert "not taking challenges" in challenge(bob).text


def test_next_game_visits_each_game_that_waits_and_none_against_the_computer(ann):
    games = [start_game("oracion", (ann, new_user()), clock=clock) for clock in ("3d", "1d", "none")]
    start_game("oracion", (ann, "easy"))
    client, visited = client_of(ann), [""]
    for _ in range(4):
        visited.append(client.get("/inbox/next/", {"after": visited[-1]})["Location"].split("/")[2])
    assert visited[1:] == [games[index].pk for index in (1, 0, 2, 1)]
    for game in games:
        play.concede(game.pk, ann.pk)
    assert "No other game" in client.get("/inbox/next/", follow=True).text


def test_the_inbox_empties_with_the_move(ann, bob):
    game = start_game("amber", (ann, bob))
    mover, other = (ann, bob) if game.to_move == [0] else (bob, ann)
    assert (len(waiting_for(mover)), waiting_for(other)) == (1, [])
    while inbox_of(mover.pk):
        make_move(game)
    assert len(waiting_for(other)) == 1


def test_a_slow_challenge_outlives_its_page_and_the_seekers_live_ones(ann, bob, time):
    slow = seek(ann, clock="1d")
    client_of(ann).get(slow)
    seek(ann, clock="3+5")
    seek(ann, clock="10+10")
    time.passes(days=6)
    assert slow in client_of(bob).get("/games/").text
    assert slow in client_of(ann).get("/games/mine/").text
    assert seek(bob, clock="1d").startswith("/games/")
    assert waiting_for(ann) == ["Your turn: Bob"]


def test_a_slow_challenge_replaces_its_like_and_ends_after_a_week(ann, bob, time):
    addresses = [seek(ann, clock=clock) for clock in ("1d", "1d", "3d")]
    assert {one.get_absolute_url() for one in Challenge.objects.all()} == set(addresses[1:])
    time.passes(days=8)
    assert [client_of(user).get(addresses[2]).status_code for user in (ann, bob)] == [410, 410]


def test_h24_a_slow_challenge_with_a_card_that_is_banned_since_is_not_listed(ann, bob):
    slow = seek(ann, clock="1d")
    banned = Card.objects.get(slug=Challenge.objects.get().deck[0])
    Format.objects.get(game="oracion", slug="standard").banned.add(banned)
    assert slow not in client_of(bob).get("/games/").text
    assert "no longer legal" in client_of(ann).get(slow, follow=True).text
