"""Account, mute and block forms under a second click, the Back button and a second tab."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.playing import start_between_friends
from tests.browser.test_accounts import PASSWORD, open_menu, sign_up, submit

NEW = "nine quiet otters"
RESET_LINK = """
from django.contrib.auth.tokens import default_token_generator
from django.utils.http import urlsafe_base64_encode
from oracion_site.accounts.models import User
user = User.objects.get(username="Forgetful")
print(f"/accounts/reset/{urlsafe_base64_encode(b'%d' % user.pk)}/{default_token_generator.make_token(user)}/")
"""


def click_twice(page, selector):
    """The pause lets the first request leave before the second replaces it."""
    page.locator(selector).evaluate("button => { button.click(); setTimeout(() => button.click(), 20) }")


def second_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def say(page, text):
    page.fill("#chat [name=text]", text)
    page.press("#chat [name=text]", "Enter")


def test_h18_h19_a_reset_link_acts_once_and_then_says_that_it_is_used(visit, server):
    sign_up(visit("/accounts/signup/"), "Forgetful")
    page = visit(server.run(RESET_LINK))
    stale = second_tab(page, page.url)
    for field in "new_password1", "new_password2":
        page.fill(f"[name={field}]", NEW)
    click_twice(page, "main form .button")
    expect(page.locator(".messages p")).to_have_text([re.compile("password is changed")])
    page.go_back()
    submit(stale, new_password1=PASSWORD, new_password2=PASSWORD)
    for tab in page, stale:
        expect(tab.locator("main")).to_contain_text("has been used")


def test_h19_back_on_the_account_forms_shows_what_is_stored(visit):
    page = visit("/accounts/signup/")
    sign_up(page, "Backwards")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Your account")
    page.goto("/accounts/email/")
    submit(page, email="back@example.org", password=PASSWORD)
    page.go_back()
    expect(page.locator("main [name=email]")).to_have_value("back@example.org")
    expect(page.locator("main [name=password]")).to_have_value("")
    page.goto("/accounts/delete/")
    submit(page, password=PASSWORD)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Log in")


def test_h18_h19_muting_and_unblocking_twice_do_what_the_buttons_say(visit):
    host, friend = start_between_friends(visit, "oracion")
    tab = second_tab(host, f"{host.url}chat/")
    say(friend, "Hello there")
    tab.locator("button.if-heard.link").evaluate("button => { button.click(); button.click() }")
    for page in host, tab:
        expect(page.locator("#chat[data-muted]")).to_be_attached()
    tab.click("button.if-muted")
    tab.click("button.chat-author")
    tab.get_by_text("Block this person").click()
    expect(host.locator("[data-line]")).to_have_count(0)
    open_menu(tab, "Blocked players")
    stale = second_tab(tab, "/blocks/")
    click_twice(tab, ".blocks button")
    expect(tab.locator(".blocks")).to_have_count(0)
    stale.click(".blocks button")
    for page in tab, stale:
        expect(page.locator("main")).to_contain_text("You have blocked nobody")
    expect(host.locator("[data-line]")).to_contain_text("Hello there")


def test_a_guests_lines_take_the_name_of_the_account_that_they_log_in_to(visit):
    sign_up(visit("/accounts/signup/"), "Talker")
    host, friend = start_between_friends(visit, "oracion")
    say(friend, "It is me")
    expect(host.locator(".chat-author")).to_contain_text("Guest")
    submit(second_tab(friend, "/accounts/login/"), username="Talker", password=PASSWORD)
    expect(host.locator(".chat-author")).to_have_text("Talker")


def test_a_content_type_that_cannot_be_parsed_is_a_bad_request(server):
    headers = {"Content-Type": "text/plain; a*=bogus''x"}
    assert httpx.get(server.url, headers=headers, trust_env=False).status_code == 400
