import pytest
from playwright.sync_api import expect

from games.engine import RULES
from tests.browser.playing import play_moves, start_between_friends


@pytest.fixture(scope="module")
def finished(server):
    """The address of a finished game of each kind."""
    code = "from tests.games.sitting import *\nfor kind in RULES: print(play_on(start_game(kind)).pk)"
    return {kind: f"/games/{pk}/" for kind, pk in zip(RULES, server.run(code).split(), strict=True)}


def expect_move(page, number):
    expect(page.locator("#steps")).to_have_attribute("data-at", str(number))


def test_a_replay_steps_jumps_plays_and_changes_its_view(visit, finished):
    page = visit(finished["oracion"])
    page.get_by_role("link", name="Replay").click()
    page.wait_for_selector("#autoplay")
    page.evaluate("window.sameDocument = true")
    hands = [page.locator(f"{zone} [data-card]") for zone in (".hand", ".held")]
    assert [hand.count() for hand in hands] == [5, 5]
    page.click("#view-2")
    expect(hands[1]).to_have_count(0)
    expect(hands[0]).to_have_count(5)

    page.click("#forward")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect_move(page, 4)
    expect(page.locator("#forward")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("move 4 of")
    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#moment")).to_contain_text("Round 2")
    page.get_by_role("link", name="Round 3").click()
    expect(page.locator("#moment")).to_contain_text("Round 3")

    last = int(page.locator("#slider").get_attribute("max"))
    page.locator("#slider").fill(str(last - 2))
    expect_move(page, last - 2)
    page.locator("#slider").press("Space")
    expect(page.locator("#table[data-result]")).to_be_visible()
    expect(page.locator("#autoplay")).to_have_text("Play")
    assert page.evaluate("window.sameDocument")

    page.reload()
    expect_move(page, last)
    expect(page.locator("#view-2")).to_have_attribute("aria-current", "true")
    page.click("#autoplay")
    expect_move(page, 0)


@pytest.mark.parametrize("game", RULES)
def test_the_review_shows_the_duels_or_the_chart(visit, finished, game):
    page = visit(f"{finished[game]}review/", width=360)
    expect(page.locator(".reviewed-duel, .plot").first).to_be_visible()


def test_the_coach_shows_its_progress_and_then_its_chart(visit):
    players = start_between_friends(visit, "oracion")
    play_moves(players, 4)
    page = players[0]
    page.click("#open-menu")
    page.click(".concede summary")
    page.get_by_role("button", name="Yes, concede").click()
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("progress")).to_be_visible()
    expect(page.get_by_role("img", name="Your chance to win")).to_be_visible(timeout=120_000)


def test_a_spectator_steps_back_in_a_live_game_and_catches_up(visit):
    players = start_between_friends(visit, "oracion")
    play_moves(players, 3)
    page = visit(players[0].url)
    page.click("#open-menu")
    page.get_by_role("link", name="Replay the game so far").click()
    page.wait_for_selector("#autoplay")
    expect_move(page, 3)
    page.keyboard.press("Home")
    expect_move(page, 0)
    expect(page.locator("#table .card")).to_have_count(10)
    expect(page.locator("[data-card]")).to_have_count(0)

    play_moves(players, 1)
    page.keyboard.press("End")
    expect_move(page, 4)
    page.click("#open-menu")
    page.get_by_role("link", name="Back to the live game").click()
    expect(page).to_have_url(players[0].url)
