"""PostgreSQL and Redis restart in mid-game, and nobody reloads."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import MOVES, expect_in_step, play_moves, start_between_friends
from tests.server import Server
from tests.services import PostgreSQL, Redis


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with PostgreSQL.or_skip() as postgresql, Redis.or_skip() as redis:
        settings = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        with Server(tmp_path_factory.mktemp("site"), **settings) as server:
            server.postgresql, server.redis = postgresql, redis
            yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


def test_players_are_told_and_play_resumes(visit, server):
    players, loads = start_between_friends(visit, "amber"), []
    for page in players:
        page.wait_for_load_state()
        page.on("load", lambda page: loads.append(page))
    play_moves(players, 2)
    expect_in_step(*players)

    with server.postgresql.away():
        for page in players:
            expect(page.locator("#trouble")).to_contain_text("cannot reach its database")
        mover = next(page for page in players if page.locator(MOVES).count())
        with mover.expect_response("**/move/") as answer:
            mover.locator(f"{MOVES}:visible").last.click()
        assert answer.value.status == 503
        latecomer = visit(mover.url, width=360)
        expect(latecomer.get_by_role("alert")).to_contain_text("cannot reach its database")
    expect(latecomer.locator("#table")).to_be_visible()
    expect(mover.locator("#trouble")).to_be_hidden()
    play_moves(players, 2)

    with server.redis.away():
        expect(latecomer.locator("#trouble")).to_contain_text("may arrive late")
        play_moves(players, 2)
    expect(latecomer.locator("#trouble")).to_be_hidden()
    play_moves(players, 2)
    expect_in_step(*players, latecomer)
    assert loads == []
