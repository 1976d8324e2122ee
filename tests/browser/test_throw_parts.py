"""A throw at Oracion's table opens into its parts."""

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import DOUBLE_TAP_MS, start_between_friends, version
from tests.browser.test_table import crowd


def crowded_table(visit, server, **options):
    pages = start_between_friends(visit, "oracion", **options)
    crowd(server, pages[0])
    for page in pages:
        page.reload()
    return pages


def test_parts_open_by_pointer_and_keyboard_and_outlast_a_push(visit, server):
    host, friend = crowded_table(visit, server)
    throw, parts = friend.locator("#throw-1"), friend.locator("#parts-1")
    throw.hover()
    expect(parts).to_be_visible()
    friend.mouse.move(0, 0)
    expect(parts).to_be_hidden()

    throw.press("Enter")
    check_page(friend)
    before = version(friend)
    host.click("button[name=move][value=pass]")
    expect(friend.locator("#table")).not_to_have_attribute("data-version", str(before))
    expect(parts).to_be_visible()
    friend.keyboard.press("Escape")
    expect(parts).to_be_hidden()


def test_h21_without_javascript_a_tap_opens_the_parts_and_the_next_only_closes_them(visit, server):
    host, _ = crowded_table(visit, server)
    state = host.context.storage_state()
    page = visit(host.url, width=360, has_touch=True, java_script_enabled=False, storage_state=state)
    before, parts = version(page), page.locator("#parts-0")
    move = page.locator(".hand button[name=move]").last.bounding_box()
    page.tap("#throw-0")
    expect(parts).to_contain_text("Its own dice")
    expect(parts).to_be_visible()

    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.touchscreen.tap(move["x"] + move["width"] / 2, move["y"] + move["height"] / 2)
    expect(parts).to_be_hidden()
    page.reload()
    assert version(page) == before
