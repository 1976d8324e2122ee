from datetime import timedelta

import pytest

from games.journeys import daily
from games.journeys.models import Opponent
from oracion_site.accounts.models import User
from tests.games.journeys.travelling import Traveller
from tests.games.sitting import new_user, soup


def attempt(name, wins=0, defeats=0):
    traveller = Traveller(new_user(name) if name else User.create_guest()).set_out(daily="on")
    traveller.advance(wins)
    for _ in range(defeats):
        traveller.lose()
    return traveller


def board(client, query=""):
    rows = soup(client.get(f"/journeys/daily/{query}")).select(".scoreboard tbody tr")
    return [[cell.text.split()[0] for cell in row.select("td")] for row in rows]


def test_everyone_has_the_same_road_that_day_and_dice_of_their_own(cast, monkeypatch):
    first = attempt("anna")
    Opponent.objects.update(name_en="Edited meanwhile")
    second = attempt("bert")
    assert first.journey.road == second.journey.road
    games = [each.sit_down() for each in (first, second)]
    assert games[0].seed != games[1].seed
    assert (games[0].policy.has_fair_dice, games[0].policy.has_hints) == (True, False)
    tomorrow = daily.today() + timedelta(days=1)
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    assert first.set_out(daily="on").journey.road != second.journey.road
    assert first.journey.is_scored


@pytest.mark.slow
def test_the_scoreboard_ranks_accounts_by_wins_and_then_defeats(cast, client):
    last = attempt("anna", 1, 1)
    for name, wins in (("bert", 1), ("cleo", 1), ("", 2), ("banned", 2)):
        attempt(name, wins)
    User.objects.filter(username="banned").update(is_active=False)
    assert board(client) == [["1", "bert", "1", "0"], ["1", "cleo", "1", "0"], ["3", "anna", "1", "1"]]
    assert daily.place_of(last.journey) == 3
    assert board(client, "?day=2001-01-01") == []
    assert client.get("/journeys/daily/?day=soon").status_code == 404


@pytest.mark.slow
def test_only_the_first_attempt_counts_and_it_is_resumed_until_it_ends(cast, client):
    traveller = attempt("anna", 1, 2)
    assert traveller.url == traveller.set_out(daily="on").url
    traveller.lose()
    line = traveller.page().select_one("#result-line").text
    assert line == f"Oracion daily journey {daily.today()} 1/8 🟩❌❌❌ http://localhost/journeys/daily/"
    traveller.set_out(daily="on").advance(8)
    assert "not my first attempt" in traveller.page().select_one("#result-line").text
    assert board(client) == [["1", "anna", "1", "3"]]
    assert traveller.set_out().journey.difficulty == 1
