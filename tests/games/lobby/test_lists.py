from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import play
from games.lobby import listings
from games.models import Audience, Block, Game, Rating
from tests.games.lobby.seeking import seek
from tests.games.sitting import client_of, make_move, new_user, soup, start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped")


def watch(game, spectators, process="one", lease=timedelta(hours=1)):
    Audience.objects.create(
        process=process, game=game, spectators=spectators, present_until=timezone.now() + lease
    )


def listed():
    return [(match.game, match.spectators) for match in listings.matches()]


def test_public_games_in_progress_are_listed_with_the_most_watched_first(client):
    watched, older, newer, over = (start_game() for _ in range(4))
    play.concede(over.pk, users_of(over)[0].pk)
    for hidden in (over, start_game(listed=False), start_game(players=[new_user()])):
        watch(hidden, 9)
    watch(watched, 2)
    watch(watched, 1, "another")
    watch(older, 5, "crashed", -timedelta(seconds=1))
    assert listed() == [(watched, 3), (newer, 0), (older, 0)]
    assert "3 watching" in soup(client.get("/games/")).select_one("#matches li").text
    assert soup(client.get(watched.get_absolute_url())).select_one("#audience").text.strip() == "3 watching"


def test_a_game_that_was_walked_away_from_returns_with_its_next_move():
    game = start_game()
    Game.objects.update(expires_at=F("expires_at") - listings.QUIET_AFTER)
    assert listed() == []
    make_move(game)
    assert listed() == [(game, 0)]


def test_a_move_changes_nothing_that_the_lobby_shows_but_a_new_name_does():
    game = start_game()
    before = listings.matches()
    make_move(game)
    assert listings.matches() == before
    player = users_of(game)[0]
    player.username = "Renamed"
    player.save()
    assert listings.matches() != before


def test_the_home_page_puts_games_that_wait_for_you_first():
    user = new_user()
    your_turn, waiting = start_game(players=[user, new_user()], listed=False), start_game(players=[user])
    play.concede(start_game(players=[user, "easy"]).pk, user.pk)
    start_game()
    links = soup(client_of(user).get("/")).select(".game-list a")
    assert [link["href"] for link in links] == [your_turn.get_absolute_url(), waiting.get_absolute_url()]
    assert ["Your turn" in link.text for link in links] == [True, False]


@pytest.mark.parametrize("path", ["/", "/games/"])
def test_more_of_everything_takes_no_more_queries(path):
    viewer = new_user()
    client = client_of(viewer)

    def queries_after_adding(clocks):
        for clock in clocks:
            seeker = new_user()
            seek(seeker, clock=clock)
            Rating.objects.create(user=seeker, kind="oracion")
            Block.objects.create(user=seeker, blocked=new_user())
            watch(start_game(players=[viewer, seeker]), 1)
        client.get(path)
        with CaptureQueriesContext(connection) as queries:
            assert "(1500?)" in client.get(path).text
        return len(queries)

    assert queries_after_adding(["3d"]) == queries_after_adding(["none", "3+5", "10+10", "1d"])
