import pytest
from django.test import Client

from games.clubs import membership
from games.clubs.models import Club
from games.models import Game
from games.tournaments.models import Tournament
from oracion_site.accounts.merging import merge_guest
from tests.games.lobby.seeking import new_guest
from tests.games.sitting import client_of, new_user, soup
from tests.games.tournaments.evening import Evening, refusal, told

pytestmark = pytest.mark.usefixtures("shipped", "time")


@pytest.fixture
def users(db):
    return [new_user(name) for name in ("Ann", "Bob", "Cyd", "Dan")]


@pytest.fixture
def club(users):
    client_of(users[0]).post("/clubs/", {"name": "Fridays"})
    club = Club.objects.get()
    for user in users[1:] * 2:
        client_of(user).post(f"/clubs/join/{club.invitation}/")
    return club


def post(user, club, path, **fields):
    return client_of(user).post(club.get_absolute_url() + path, fields)


def evening_of(club, users, **fields):
    evening = Evening(0, users[0], f"{club.get_absolute_url()}tournaments/new/", **fields)
    for user in users:
        evening.enter(user)
    return evening


def table(user, club, query=""):
    page = soup(client_of(user).get(club.get_absolute_url() + query))
    return [[cell.text for cell in row("td")] for row in page.select("#season tbody tr")]


def test_only_members_see_and_join_a_clubs_tournaments(club, users):
    evening = evening_of(club, users, listed="on").start()
    stranger = client_of(new_user())
    for path in ("", "join/", "projector/", "rounds/1/", "standings.csv", "pairings.csv", "qr.svg", "chat/"):
        assert [one.get(evening.url + path).status_code for one in (stranger, client_of(users[1]))] == [
            404,
            200,
        ]
    assert stranger.post(f"{evening.url}join/").status_code == 404
    assert stranger.get(club.get_absolute_url()).status_code == 404
    assert evening.url not in stranger.get("/tournaments/").text
    assert evening.url in client_of(users[1]).get("/tournaments/").text
    assert not Game.objects.live().exists()


def test_a_guest_joins_by_the_link_until_it_is_replaced(club, users):
    link = f"/clubs/join/{club.invitation}/"
    guest = Client()
    guest.get(link)
    assert club.memberships.count() == 4
    assert "Eve" in guest.post(link, {"nickname": "Eve"}, follow=True).text
    assert link not in guest.get(club.get_absolute_url()).text
    assert post(users[1], club, "replace-invitation/").status_code == 403
    post(users[0], club, "replace-invitation/")
    assert "has been replaced" in Client().post(link).text


def test_all_its_organisers_run_its_tournaments_and_one_must_stay(club, users):
    evening, bob = evening_of(club, users), club.memberships.get(user=users[1])
    assert evening.post(users[1], "start/").status_code == 403
    assert "needs an organiser" in told(post(users[0], club, "leave/"))
    post(users[0], club, f"members/{bob.pk}/appoint/")
    post(users[0], club, "leave/")
    evening.post(users[1], "start/")
    assert (evening.stored.round, evening.stored.entries.count()) == (1, 3)
    assert "needs an organiser" in told(post(users[1], club, f"members/{bob.pk}/dismiss/"))


@pytest.mark.slow
def test_the_season_table_adds_up_its_finished_tournaments(club, users):
    evening_of(club, users, system="round-robin").play_out()
    evening_of(club, [users[0], *users[2:]], system="round-robin").play_out()
    evening_of(club, users).start().finish_round()
    first = [
        ["1", "Ann", "6", "2", "2"],
        ["2", "Cyd", "3", "0", "2"],
        ["3", "Bob", "2", "0", "1"],
        ["4", "Dan", "1", "0", "2"],
    ]
    assert table(users[1], club) == first
    for _ in range(2):
        post(users[0], club, "end-season/", season=1)
    assert (Club.objects.get().season, table(users[1], club), table(users[1], club, "?season=1")) == (
        2,
        [],
        first,
    )


def test_a_club_outlives_its_organiser_and_goes_with_its_last_member(
    club, users, django_capture_on_commit_callbacks
):
    evening_of(club, users).start()
    assert client_of(users[0]).get("/accounts/data/").json()["clubs"][0]["name"] == "Fridays"
    for user in users:
        assert club.memberships.get(is_organiser=True).user == user
        with django_capture_on_commit_callbacks(execute=True):
            user.delete()
    assert not Club.objects.exists()
    assert not Tournament.objects.exists()


def test_deleting_a_club_calls_its_games_off(club, users):
    evening_of(club, users).start()
    assert post(users[1], club, "delete/").status_code == 403
    post(users[0], club, "delete/")
    assert (Club.objects.count(), set(Game.objects.values_list("status", flat=True))) == (0, {"cancelled"})


def test_the_limits_on_members_and_clubs(club, users, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 4)
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert "at most 4" in refusal(client_of(new_user()).post(f"/clubs/join/{club.invitation}/"))
    assert "at most 1" in refusal(client_of(users[1]).post("/clubs/", {"name": "Another"}))


def test_a_guest_who_logs_in_to_a_members_account_still_runs_their_club():
    guest, account = new_guest(), new_user()
    club = membership.create(guest.pk, "Club")
    for member in (new_user(), account):
        membership.join(club.pk, member.pk)
    merge_guest(guest, account)
    assert [each.user for each in club.memberships.filter(is_organiser=True)] == [account]


def test_h18_a_refusal_of_two_clicks_is_shown_once(club, users):
    client = client_of(users[0])
    for _ in range(2):
        client.post(f"{club.get_absolute_url()}leave/")
    assert client.get(club.get_absolute_url()).text.count("needs an organiser") == 1


def test_h20_somebody_who_is_no_organiser_is_refused_on_a_whole_page(club, users):
    for answer in (post(users[1], club, "rename/"), evening_of(club, users).post(users[1], "start/")):
        assert "Only an organiser" in soup(answer).select_one("#notice").text
        assert soup(answer).select("header nav")
        assert soup(answer).select("main a[href^='/accounts/login/']")
