import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import expect_in_step, play_moves, start_between_friends

PASSWORD = "seven grey herons"


def open_menu(page, link):
    page.click(".account-name")
    page.locator("#account-menu").get_by_text(link, exact=True).click()


def submit(page, **fields):
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    with page.expect_navigation():
        page.click("main form .button")


def sign_up(page, name):
    submit(page, username=name, password1=PASSWORD, password2=PASSWORD)


def test_both_guests_of_a_game_become_accounts_and_play_on(visit):
    sign_up(visit("/accounts/signup/"), "Returning")
    host, friend = start_between_friends(visit, "oracion")
    table = host.url
    play_moves([host, friend], 3)

    host.click("#open-menu")
    open_menu(host, "Sign up")
    sign_up(host, "Newcomer")
    expect(host).to_have_url(table)
    expect(friend.locator("#table")).to_contain_text("Newcomer")
    play_moves([host, friend], 3)

    other_tab = friend.context.new_page()
    other_tab.goto("/accounts/login/")
    submit(other_tab, username="returning", password=PASSWORD)
    expect(host.locator("#table")).to_contain_text("Returning")
    expect(friend.locator(".account-name")).to_have_text("Returning")  # The table's tab follows by itself.
    friend.wait_for_load_state()
    play_moves([host, friend], 4)
    expect_in_step(host, friend)
    for page in host, friend:
        expect(page.locator("[name=moves_made]")).not_to_have_value("0")


@pytest.mark.parametrize("width", [1280, 360])
def test_an_accounts_life_from_signing_up_to_deletion(visit, width):
    name, page = f"Wren{width}", visit("/accounts/signup/", width=width)
    submit(page, username=name, password1="password", password2="password")
    expect(page.locator("main")).to_contain_text("too common")
    check_page(page)
    sign_up(page, name)
    for link, heading in ("Profile", name), ("Account", "Your account"):
        open_menu(page, link)
        expect(page.locator("h1")).to_contain_text(heading)
    page.goto("/accounts/delete/")
    submit(page, password=PASSWORD)
    expect(page.locator(".messages")).to_contain_text("deleted")
    page.goto("/accounts/login/")
    submit(page, username=name, password=PASSWORD)
    expect(page.locator("main [role=alert]")).to_contain_text("do not match")
    check_page(page)
