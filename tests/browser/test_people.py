from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import play_moves

PEOPLE = """
from tests.games.sitting import client_of, new_user
print(*(client_of(new_user(name)).cookies["sessionid"].value for name in ("Petra", "Quentin")))"""
SPY = """window.notified = [];
window.Notification = class { static permission = "granted"; constructor(title) { notified.push(title) } }"""


def test_a_challenge_and_a_turn_reach_a_friend_on_any_page_without_moving_it(visit, server):
    petra, quentin = visit("/healthz"), visit("/healthz", width=360)
    for page, session in zip((petra, quentin), server.run(PEOPLE).split(), strict=True):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    quentin.add_init_script(SPY)
    quentin.goto("/cards/")
    expect(quentin.locator("#inbox-list")).to_contain_text("Nothing waits")
    quentin.evaluate("localStorage.setItem('in-view', '')")

    petra.goto("/friends/?q=quent")
    petra.get_by_role("button", name="Follow").click()
    expect(petra.locator(".people .online")).to_be_visible()
    check_page(petra)
    petra.get_by_role("link", name="Challenge").click()
    petra.select_option("[name=clock]", "1d")
    check_page(petra)
    petra.get_by_role("button", name="Send the challenge").click()
    expect(petra.locator("#invitation")).to_contain_text("Quentin")
    petra.goto("/")

    expect(quentin.locator("#bell b")).to_have_text("1")
    assert quentin.evaluate("[notified, location.pathname]") == [["Petra challenges you"], "/cards/"]
    quentin.click("#bell")
    check_page(quentin, "#inbox")
    quentin.click("[data-item]")
    quentin.get_by_role("button", name="Take the seat").click()
    expect(petra.locator("#own-games")).to_contain_text("Your turn")
    expect(petra.locator("#bell b")).to_have_text("1")
    play_moves([quentin], 1)
    expect(quentin.locator("#next-game")).to_be_hidden()
    petra.goto("/inbox/next/")
    assert petra.url == quentin.url
