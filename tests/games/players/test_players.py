"""Profiles and the leaderboard."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import play
from games.models import Block, Rating, Seat
from oracion_site.accounts.models import User
from tests.games.sitting import both_move, client_of, new_user, soup, start_game

pytestmark = pytest.mark.django_db


def lost_by(loser, players, **terms):
    game = start_game(players=players, **terms)
    if game.policy.is_rated:
        both_move(game)
    play.concede(game.pk, loser.pk)
    return game.get_absolute_url()


def texts(page, selector):
    return [" ".join(found.text.split()) for found in page.select(selector)]


def history(page):
    return [link["href"].removesuffix("replay/") for link in page.select(".history li > a")]


def rated(name, mu, games=10, kind="oracion", **fields):
    return Rating.objects.create(user=new_user(name, **fields), kind=kind, mu=mu, games=games).user


def test_a_profile_shows_rating_record_and_history(shipped, client):
    user, rival = new_user("anna"), new_user("rival")
    games = [lost_by(rival, [user, rival], mode="rated"), lost_by(user, ["hard", user])]
    page, rating = soup(client.get("/players/anna/")), user.ratings.get()
    assert history(page) == games[::-1]
    assert texts(page, ".history li > a") == ["Loss", "Win"]
    assert texts(page, ".history li > b") == [f"Rating +{rating.points - 1500}"]
    assert texts(page, ".rating") == [f"{rating.points}?"]
    assert texts(page, ".standing tbody tr") == ["People 100", "Computer (hard) 001"]
    assert page.select_one(".history [href='/players/rival/']")


def test_only_its_owner_finds_unlisted_games_on_a_profile(shipped, client):
    user = new_user("anna")
    public = [lost_by(user, [user, "easy"]), start_game(players=[user, "easy"]).pk]
    private = [
        lost_by(user, [user, "easy"], listed=False),
        start_game(players=[user, "easy"], listed=False).pk,
    ]
    own, others = client_of(user).get("/players/anna/").text, client.get("/players/anna/").text
    assert [game in own for game in public + private] == [True] * 4
    assert [game in others for game in public + private] == [True, True, False, False]


def test_history_pages_miss_and_repeat_nothing_and_cost_the_same(shipped, client, monkeypatch):
    monkeypatch.setattr("games.players.views.GAMES_A_PAGE", 3)
    user = new_user("anna")

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/players/anna/")
        return len(made)

    games = [lost_by(user, [user, new_user()])]
    with_one = queries()
    games += [lost_by(user, [user, new_user()]) for _ in range(6)]
    assert queries() == with_one
    Seat.objects.update(finished_at=timezone.now())  # The hard case: all at one moment.
    page = soup(client.get("/players/anna/"))
    found = history(page)
    while older := page.select_one("[rel=next]"):
        page = soup(client.get(f"/players/anna/{older['href']}"))
        found += history(page)
    assert found == games


def test_only_accounts_have_profiles_and_each_has_one_address(client):
    user = new_user("Žofie")
    assert client.get("/players/zofie/").url == user.get_absolute_url()
    assert "No finished games" in client.get(user.get_absolute_url()).text
    for name in "nobody", User.create_guest().username, new_user(is_active=False).username:
        assert client.get(f"/players/{name}/").status_code == 404


def test_someone_elses_profile_offers_to_block_them():
    user, pest = new_user("anna"), new_user("pest")
    client = client_of(user)
    assert not soup(client.get("/players/anna/")).select("main form")
    form = soup(client.get("/players/pest/")).select_one("form.block-player")
    client.post(form["action"], {form.button["name"]: form.button["value"]})
    assert Block.objects.keep_apart(user.pk, pest.pk)


def test_the_leaderboard_ranks_settled_ratings_and_leaves_the_banned_out(client):
    for name, mu in ("second", 1600), ("first", 1700), ("third", 1600):
        rated(name, mu)
    rated("lucky", 1900, games=9)
    rated("cheat", 2500, is_active=False)
    rated("other", 1400, kind="amber")
    page = soup(client.get("/players/"))
    assert texts(page, ".felt-oracion tbody tr") == [
        "1 first 1700 10",
        "2 second 1600 10",
        "3 third 1600 10",
        "lucky 1900? 9",
    ]
    assert texts(page, ".felt-amber tbody tr") == ["1 other 1400 10"]
    assert "Number 3 on" in client.get("/players/third/").text
    assert "1 more rated game" in client.get("/players/lucky/").text


def test_a_player_below_the_last_row_is_told_their_place(monkeypatch):
    monkeypatch.setattr("games.players.views.MOST_RANKED", 2)
    *_, last = (rated(None, 1800 - place) for place in range(4))
    page = soup(client_of(last).get("/players/"))
    assert len(page.select("tbody tr")) == 2
    assert texts(page, ".standing .notice") == ["Your rating: 1797 · Number 4 on the leaderboard"]
