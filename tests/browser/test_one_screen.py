"""All that a player needs is on one screen, at every position, size and language."""

import json
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.engine import RULES
from tests.browser.checks import ONE_SCREEN, SCREENS, check_one_screen, check_page
from tests.browser.playing import (
    DOUBLE_TAP_MS,
    concede,
    play_moves,
    start_against_computer,
    start_between_friends,
)
from tests.browser.test_stray_taps import moves_posted_by
from tests.browser.test_table import crowd

PHONE = {"width": 360, "has_touch": True}

# It puts each table on the page, as a push would. The last position is checked behind its end screen too.
FAULTS_OF_EACH = f"""async () => {{
    const check = {ONE_SCREEN};
    const faults = [];
    for (const {{name, language, html}} of window.tables) {{
        document.documentElement.lang = language;
        document.getElementById("table").outerHTML = html;
        const found = await check();
        document.getElementById("put-aside")?.click();
        if (document.getElementById("put-aside")) found.push(...await check());
        faults.push(...found.map(fault => `${{innerWidth}}x${{innerHeight}}, ${{name}}: ${{fault}}`));
    }}
    return faults;
}}"""


def check_every_position(page, server, games, kind):
    code = f"import json; from tests.browser.positions import *; print(json.dumps(render({games}, {kind!r})))"
    tables = server.run(code)
    assert "data-result" in "".join(table["html"] for table in json.loads(tables))
    page.evaluate("tables => { window.tables = JSON.parse(tables) }", tables)
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults += page.evaluate(FAULTS_OF_EACH)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kind", RULES)
def test_whole_games_fit_one_screen(visit, server, kind):
    page = start_against_computer(visit("/healthz", **PHONE), kind)
    page.wait_for_selector("#table[data-to-move]")
    check_every_position(page, server, "real_games", kind)


def test_games_of_three_and_four_fit_one_screen(visit, server):
    page = visit("/games/new/?players=4", **PHONE)
    page.click("button[value=computer]")
    page.wait_for_selector("#table[data-to-move]")
    check_page(page)
    check_every_position(page, server, "games_of_four", "oracion")


@pytest.mark.parametrize("kind", RULES)
def test_a_guided_game_fits_one_screen(visit, server, kind):
    page = visit("/", **PHONE)
    page.click(f'[formaction="/learn/{kind}/"]')
    page.wait_for_selector(".asked", state="attached")
    check_every_position(page, server, "guided_game", kind)


def test_the_drawer_counts_new_lines_until_it_is_opened(visit):
    host, friend = start_between_friends(visit, "oracion", **PHONE)
    play_moves([host, friend], 2)
    expect(host.locator("#unread:empty")).to_be_visible()
    expect(host.locator("#latest")).to_contain_text("reveal")

    friend.click("#open-sidebar")
    friend.get_by_placeholder("Say something").fill("<b>Hello</b>")
    friend.keyboard.press("Enter")
    expect(host.locator("#unread")).to_have_text("1")
    expect(host.locator("#latest")).to_contain_text("<b>Hello</b>")
    expect(friend.locator("#unread")).to_be_hidden()

    host.click("#open-sidebar")
    expect(host.locator("#chat bdi")).to_be_in_viewport()
    expect(host.locator("#unread")).to_be_hidden()
    check_page(host)


def test_h21_a_tap_beside_a_drawer_closes_it_and_makes_no_move(visit, server):
    page, _ = start_between_friends(visit, "oracion", **PHONE)
    crowd(server, page)
    page.reload()
    posted, box = moves_posted_by(page), page.locator("#move-pass").bounding_box()
    point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.tap("#open-menu")
    check_page(page)
    page.locator("#menu").evaluate("menu => { menu.style.height = '3rem' }")
    page.touchscreen.tap(*point)
    expect(page.locator("#menu")).to_be_hidden()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert posted == []
    page.touchscreen.tap(*point)
    expect(page.locator(".log")).to_contain_text("You pass")


def test_the_end_screen_is_put_aside_until_a_rematch_is_offered(visit):
    host, friend = start_between_friends(visit, "amber", **PHONE)
    concede(friend)
    expect(friend.locator("#menu")).to_be_hidden()
    host.get_by_text("See the last position").tap()
    expect(host.locator(".result")).to_be_hidden()
    check_one_screen(host)
    friend.click("#rematch")
    expect(host.get_by_role("button", name="Accept the rematch")).to_be_visible()


def test_the_site_can_be_added_to_a_home_screen(visit):
    page = visit("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    icons = [page.request.get(urljoin(found["url"], icon["src"])).body() for icon in manifest["icons"]]
    assert [Image.open(BytesIO(icon)).size for icon in icons] == [(192, 192), (512, 512)]
