"""Changing one's mind on the way to a table, and at its end."""

import re

from playwright.sync_api import expect

from tests.browser.playing import start_between_friends


def test_h18_a_double_click_makes_one_game(visit):
    page = visit("/")
    page.locator("button[value=friend]").first.dblclick(delay=20)
    page.wait_for_selector("[data-invite]")
    page.goto("/")
    expect(page.locator(".game-list a[href^='/games/']")).to_have_count(1)


def test_h20_choices_survive_another_game_and_another_language(visit):
    page = visit("/games/new/")
    page.select_option("[name=clock]", "1d")
    page.select_option("[name=level]", "hard")
    page.locator(".game-switch a").last.click()
    page.wait_for_url(re.compile("game=amber"))
    page.check("[name=unlisted]")
    page.locator("[name=deck]").last.check()
    page.click(".languages [value=cs]")
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    for name, value in {"game": "amber", "clock": "1d", "level": "hard"}.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)
    expect(page.locator("[name=unlisted]")).to_be_checked()
    expect(page.locator("[name=deck]").last).to_be_checked()


def test_h21_stop_looking_ends_in_the_lobby_even_if_the_socket_is_quicker(visit):
    page, held = visit("/games/new/"), []
    page.get_by_role("button", name="Challenge anyone").click()
    page.wait_for_url(re.compile("/challenges/"))
    page.route("**/withdraw/", lambda route: held.append((route, route.fetch(max_redirects=0))))
    page.get_by_role("button", name="Stop looking").click(no_wait_after=True)
    other = visit("/games/")
    expect(other.locator("#offers a")).to_have_count(0)
    for route, answer in held:
        route.fulfill(response=answer)
    expect(page).to_have_url(re.compile("/games/$"))


def test_h22_a_rematch_offer_ends_with_a_withdrawal_or_with_its_page(visit):
    host, friend = start_between_friends(visit, "oracion")
    host.click("#open-menu")
    host.locator(".concede summary").click()
    host.locator(".concede button").click()
    for leave in (host.locator("#withdraw-rematch").click, lambda: host.goto("/")):
        with host.expect_response("**/rematch/wait/"):
            host.click("#rematch")
        expect(friend.locator("#rematch")).to_have_text("Accept the rematch")
        leave()
        expect(friend.locator("#rematch")).to_have_text("Rematch")


def test_randomness_that_came_too_late_is_not_shown_as_added(visit):
    page = visit("/games/new/")
    page.route("**/randomness/", lambda route: route.abort())
    page.locator("button[value=computer]").click()
    expect(page.locator("#seed")).to_contain_text("came too late")
    page.click("#open-menu")
    page.locator(".concede summary").click()
    page.locator(".concede button").click()
    expect(page.locator(".fairness")).to_contain_text("It came too late for the deal.")
    expect(page.locator("#added")).to_be_hidden()
