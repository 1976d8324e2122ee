from random import Random

import pytest
from playwright.sync_api import expect

from games.engine import RULES
from tests.browser.playing import (
    MOVES,
    choose,
    click,
    expect_in_step,
    is_over,
    play_moves,
    press_keys,
    start_against_computer,
    start_between_friends,
    tap,
)

PHONE = {"width": 360, "has_touch": True, "is_mobile": True}


@pytest.mark.parametrize("game", RULES)
def test_two_people_play_to_the_end_while_a_third_watches(visit, game):
    host, friend = start_between_friends(visit, game)
    watcher = visit(host.url)
    pages = (host, friend, watcher)
    for page in pages:
        page.evaluate("window.sameDocument = true")
    play_moves([host, friend], 4)
    expect_in_step(*pages)
    expect(watcher.locator(f"{MOVES}, .hand [data-card], .drawn [data-card]")).to_have_count(0)

    play_moves([host, friend])
    expect_in_step(*pages)
    (result,) = {page.locator("#table").get_attribute("data-result") for page in pages}
    for page, seat in zip(pages, ("a", "b", None), strict=True):
        headline = {"draw": "A draw", seat: "You win!"}.get(result, "You lose" if seat else " wins")
        expect(page.locator(".result strong")).to_contain_text(headline)
        expect(page.locator(".fairness")).to_be_hidden()
        page.click("#open-menu")
        page.click("#seed summary")
        expect(page.get_by_role("link", name="Download the game file")).to_be_visible()
        assert page.evaluate("window.sameDocument")
    for page in (host, friend):
        expect(page.locator(".fairness")).to_contain_text(page.locator("#added code").inner_text())


@pytest.mark.parametrize("game", RULES)
def test_h17_a_game_against_the_computer_is_finished_on_a_phone_by_taps(visit, game):
    def tap_without_sideways_scrolling(page, selector):
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        tap(page, selector)

    page = start_against_computer(visit("/healthz", **PHONE), game)
    play_moves([page], press=tap_without_sideways_scrolling)
    expect(page.locator(".result")).to_be_visible()


@pytest.mark.parametrize("game", RULES)
def test_h17_a_game_against_the_computer_is_finished_on_a_phone_by_keyboard(visit, game):
    page = start_against_computer(visit("/healthz", width=360), game)
    play_moves([page], 1, press=press_keys)

    def press_on_from_where_the_focus_was_left(page, selector):
        assert page.evaluate("table.contains(document.activeElement)")
        press_keys(page, selector)

    play_moves([page], press=press_on_from_where_the_focus_was_left)
    expect(page.locator(".result .prompt")).to_be_focused()


def test_a_game_is_finished_without_javascript(visit):
    page, random = start_against_computer(visit("/healthz", java_script_enabled=False), "amber"), Random(0)
    address = page.url
    while not is_over(page):
        if moves := [button.get_attribute("value") for button in page.locator(MOVES).all()]:
            button = f'{MOVES}[value="{choose(moves, random)}"]'
            if not page.locator(button).is_visible():
                click(page, "#table .row > [popovertarget^=choices]")
            with page.expect_navigation():
                click(page, button)
        else:
            page.goto(address)  # Sooner than the page would by itself.
    page.get_by_role("link", name="Replay").click()
    page.click("#forward")
    expect(page.locator("#moment")).to_contain_text("move 1 of")
    page.click("#graveyard-0")
    expect(page.locator("#pile-title")).to_contain_text("Graveyard")
