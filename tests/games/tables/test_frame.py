from datetime import timedelta

import pytest
from msgspec.structs import replace

from games import play
from games.engine import RULES
from games.play.snapshot import read_snapshot
from games.tables import push_for
from tests.games.random_play import moments
from tests.games.sitting import client_of, new_user, play_on, soup, start_game, users_of
from tests.games.tables.shown import Stage, words

pytestmark = pytest.mark.usefixtures("shipped")


def test_a_long_clock_reads_in_days_and_hours():
    stage, table = Stage("amber"), next(moments("amber", 0)).table
    faces = {
        timedelta(seconds=65): "1:05",
        timedelta(hours=23, minutes=59, seconds=30): "23 h 59 min",
        timedelta(days=2, hours=5, minutes=10): "2 d 5 h",
    }
    for left, face in faces.items():
        seats = tuple(replace(seat, time_left=left) for seat in stage.game.seats)
        assert words(stage.show(table, seats=seats).select_one(".clock")) == face


def test_the_result_says_who_won_and_why_and_leads_on():
    game = start_game("oracion", [new_user("Ann"), new_user("Bob")])
    over = play.concede(game.pk, users_of(game)[1].pk)
    pages = [soup(push_for(over, seat, "en")) for seat in (0, 1, None)]
    assert [words(page.select_one(".result .prompt")) for page in pages] == [
        "You win! Bob conceded.",
        "You lose You conceded.",
        "Ann wins Bob conceded.",
    ]
    assert [page.select_one(".result")["data-verdict"] for page in pages] == ["victory", "defeat", "over"]
    for page in pages:
        links = {link["href"] for link in page.select(".result a")}
        assert {f"/games/{game.pk}/replay/", f"/games/{game.pk}/review/"} <= links


@pytest.mark.parametrize("kind", RULES)
def test_a_name_stays_text(kind):
    name = "<img src=x>"
    game = play_on(start_game(kind, [new_user(name), new_user()]))
    for part in ("", "replay/?at=12", "review/", "fairness/"):
        page = soup(client_of(None).get(f"/games/{game.pk}/{part}"))
        assert name in page.get_text()
        assert not page.select("img[src=x]")


@pytest.mark.parametrize("kind", RULES)
def test_a_push_does_not_grow_with_the_log(kind):
    game = play_on(start_game(kind), 8)
    items = soup(push_for(read_snapshot(game.pk), None, "en")).select("#log [data-number]")
    assert [item["data-number"] for item in items] == ["5", "6", "7", "8"]
