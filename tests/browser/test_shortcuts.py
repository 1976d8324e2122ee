"""Forced moves, the standing pass, and keeping a card and ending the turn."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import (
    MOVES,
    is_over,
    make_a_move,
    press_keys,
    start_against_computer,
    start_between_friends,
    version,
)


def play_until(pages, selector):
    """Return the first page that has such an element, or None if the game ends before one does."""
    random = Random(0)
    while not all(map(is_over, pages)):
        for page in pages:
            if page.locator(MOVES).count():
                if page.locator(selector).count():
                    return page
                make_a_move(page, random)
    return None


def moves_made(page):
    return page.locator("[name=moves_made]")


def test_h7_a_forced_move_makes_itself_once_from_two_tabs_unless_that_is_turned_off(visit):
    page = start_against_computer(visit(forced_moves=True), "oracion")
    page.click("#open-menu")
    expect(page.locator("#forced-moves input")).to_be_checked()
    page.uncheck("#forced-moves input")
    page.keyboard.press("Escape")
    while not play_until([page], "[data-forced]"):
        start_against_computer(page, "oracion")
    made, posts = moves_made(page).input_value(), []
    page.context.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))
    second = page.context.new_page()
    second.goto(page.url)
    second.click("#open-menu")
    expect(second.locator("#forced-moves input")).not_to_be_checked()
    expect(page.locator(".counting-down")).to_have_count(0)

    second.check("#forced-moves input")
    second.keyboard.press("Escape")
    for tab in (page, second):
        expect(moves_made(tab)).not_to_have_value(made)
    assert sum(f"moves_made={made}" in post.split("&") for post in posts) == 1
    assert "Your only move:" in "".join(tab.text_content("#forced-move") for tab in (page, second))


def test_a_standing_pass_shows_in_its_players_tabs_alone_and_serves_a_closed_page(visit):
    pages = start_between_friends(visit, "oracion")
    first = play_until(pages, "#move-pass")
    (second,) = (page for page in pages if page is not first)
    other_tab = second.context.new_page()
    other_tab.goto(second.url)
    expect(second.locator("#table")).to_have_attribute("data-version", str(before := version(first)))
    press_keys(second, "#standing-pass")
    expect(other_tab.locator("#stop-passing")).to_contain_text("Passing until")
    expect(second.locator("#table .prompt")).to_be_focused()  # A second Enter must not stop it again.
    check_page(second)
    assert version(first) == before
    second.context.close()
    first.click("#move-pass")
    expect(first.locator("#table")).to_have_attribute("data-version", str(before + 2))


@pytest.mark.parametrize("scripts", [True, False])
def test_one_click_keeps_a_card_and_ends_the_turn(visit, scripts):
    page = play_until([start_against_computer(visit(), "amber")], "#keep-and-end")
    page = visit(page.url, storage_state=page.context.storage_state(), java_script_enabled=scripts)
    made = int(moves_made(page).input_value())
    page.click("#keep-and-end")
    expect(moves_made(page)).to_have_value(str(made + 2))
