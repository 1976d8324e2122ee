import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import play_moves, start_between_friends

PLAYING = "#table[data-status=playing]"


def sign_up(visit, name):
    page = visit("/accounts/signup/")
    page.fill("[name=username]", name)
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", "a long enough phrase")
    page.press("[name=password2]", "Enter")
    expect(page.locator(".account-name")).to_have_text(name)
    page.goto("/")
    return page


def quick_match(page, game, clock):
    page.locator(f".quick-match form:has([value={game}]) [name=clock][value='{clock}']").click()


def say(page, text):
    page.get_by_placeholder("Say something").fill(text)
    page.keyboard.press("Enter")
    expect(lines(page).last).to_have_text(text)


def lines(page):
    return page.locator("#chat bdi")


def test_a_quick_match_between_accounts_changes_their_ratings(visit):
    loser, winner = sign_up(visit, "Quickly"), sign_up(visit, "Matched")
    quick_match(loser, "oracion", "10+10")
    expect(winner.locator("#offers")).to_contain_text("Quickly")
    quick_match(winner, "oracion", "10+10")
    for page in (loser, winner):
        page.wait_for_selector(PLAYING)
    play_moves([loser, winner], 4)
    loser.click("#open-menu")
    loser.locator(".concede summary").click()
    loser.locator(".concede button").click()
    expect(loser.locator(".result")).to_contain_text(re.compile(r"Your rating: [-−]\d+"))
    gain = re.search(r"Your rating: \+(\d+)", winner.locator(".result").inner_text())[1]
    winner.goto("/players/Matched/")
    expect(winner.locator(".standings")).to_contain_text(re.compile(f"{1500 + int(gain)}"))


def test_a_challenge_is_accepted_on_a_phone_and_leaves_the_lobby(visit):
    seeker, phone, lobby = visit("/games/new/?game=amber"), visit("/", 360), visit("/games/", 360)
    seeker.get_by_role("button", name="Challenge anyone").click()
    expect(lobby.locator("#offers a")).to_have_count(1)
    phone.locator("#offers a").click()
    seat = phone.get_by_role("button", name="Take the seat")
    expect(seat).to_be_in_viewport()
    seat.click()
    seeker.wait_for_selector(PLAYING)
    expect(lobby.locator("#offers a")).to_have_count(0)
    expect(lobby.locator(f"#matches a[href$='{seeker.url[-17:]}']")).to_be_visible()


def test_a_seeker_who_waits_is_offered_the_computer(visit):
    page = visit("/games/")
    page.clock.install()
    quick_match(page, "amber", "3d")
    page.wait_for_selector("#seeking")
    page.wait_for_load_state()
    page.clock.fast_forward(15_000)
    page.get_by_role("button", name="Play the computer").click()
    expect(page.locator(PLAYING)).to_contain_text("Computer")


def test_quick_match_and_chat_need_no_javascript(visit):
    first, second = (visit("/", java_script_enabled=False) for _ in range(2))
    quick_match(first, "oracion", "1d")
    first.wait_for_selector("#seeking")
    quick_match(second, "oracion", "1d")
    for page in (first, second):
        page.wait_for_selector(PLAYING)
    first.goto(f"{first.url}chat/")
    say(first, "Hello")
    second.goto(first.url)
    expect(lines(second)).to_have_text(["Hello"])


def test_chat_with_a_spectator_a_mute_a_report_and_a_block(visit):
    host, friend = start_between_friends(visit, "oracion")
    fan = visit(host.url, 360)
    expect(host.locator("#audience")).to_have_text("1 watching")
    fan.click("#open-sidebar")
    say(fan, "Keep the bear")
    host.get_by_placeholder("Say something").fill("Half a thou")
    say(friend, "<b>Hurry</b>")
    play_moves([friend], 1)
    expect(lines(host)).to_have_text(["<b>Hurry</b>"])
    expect(host.get_by_placeholder("Say something")).to_have_value("Half a thou")

    fan.get_by_role("button", name="Mute", exact=True).press("Enter")
    expect(lines(fan)).to_have_count(0)
    expect(fan.get_by_role("button", name="Unmute")).to_be_focused()
    fan.keyboard.press("Enter")
    expect(lines(fan)).to_have_text(["Keep the bear", "<b>Hurry</b>"])
    check_page(fan)

    for action, notice in [("Report this line", "Thank you"), ("Block this person", "is blocked")]:
        host.locator("button.chat-author").click()
        host.get_by_role("button", name=action).click()
        expect(host.locator("#chat-notice")).to_contain_text(notice)
    say(friend, "Are you there?")
    friend.click("#open-menu")
    friend.locator(".concede summary").click()
    friend.locator(".concede button").click()
    expect(lines(host)).to_have_text(["Keep the bear"])

    blocks = host.context.new_page()
    blocks.goto("/blocks/")
    blocks.get_by_role("button", name="Unblock").click()
    expect(lines(host)).to_have_text(["Keep the bear", "<b>Hurry</b>", "Are you there?"])


def test_a_line_that_does_not_reach_the_site_stays_in_the_box(visit):
    page = visit("/")
    page.locator("button[value=friend]").first.click()
    page.wait_for_selector("#chat")
    page.wait_for_load_state()
    page.route("**/chat/", lambda route: route.abort())
    page.get_by_placeholder("Say something").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-notice")).to_contain_text("did not reach the site")
    expect(page.get_by_placeholder("Say something")).to_have_value("Hello")


@pytest.mark.parametrize("locale", ["cs-CZ", "fr-FR"])
def test_the_header_fits_a_phone(visit, locale):
    page = visit("/", 360, locale=locale)
    page.evaluate("document.fonts.ready")
    tops = page.locator(".site-header nav a").evaluate_all("links => links.map(link => link.offsetTop)")
    assert len(set(tops)) == 1
    assert page.locator(".site-header").bounding_box()["height"] < 80
