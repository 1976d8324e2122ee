import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.deck_steps import add_card, import_deck, new_deck, play_deck, show

PIXELS_A_MILLIMETRE = 96 / 25.4


@pytest.mark.parametrize("width", [1280, 360])
def test_a_visitor_builds_a_deck_and_plays_it(visit, width):
    page = visit(width=width)
    new_deck(page)
    page.evaluate("window.sameDocument = true")
    add_card(page, "Grizzly Bear ex")
    expect(page.locator("#deck-reasons")).to_contain_text("no Creature of its type to evolve")
    add_card(page, "Red Squirrel", 14)
    show(page, "deck")
    expect(page.locator("#deck-status .legal")).to_contain_text("Legal in Open")
    expect(page.locator("#deck-reasons")).to_contain_text("Red Squirrel: 14 copies")
    assert page.evaluate("window.sameDocument")
    check_page(page)
    play_deck(page)


def test_the_keyboard_keeps_its_place_as_cards_come_and_go(visit):
    page = visit()
    import_deck(page, "2 Red Squirrel\n1 Grizzly Bear ex")
    far_down = page.locator(".pool [name=add]").nth(30)
    far_down.focus()
    scroll = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.locator(".deck-size")).to_have_text("4 cards")
    expect(far_down).to_be_focused()
    assert page.evaluate("scrollY") == scroll > 0

    page.locator("#less-red-squirrel").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".deck-size")).to_have_text("3 cards")
    expect(page.locator("#less-red-squirrel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".deck-size")).to_have_text("2 cards")
    expect(page.locator("[data-row] [name=remove]:focus")).to_have_count(1)


def test_a_change_that_was_not_saved_says_so(visit):
    page = visit()
    new_deck(page)
    page.route("**/cards/", lambda route: route.abort())
    page.locator(".pool [name=add]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    page.unroute("**/cards/")
    page.locator(".pool [name=add]").first.click()
    expect(page.locator(".deck-size")).to_have_text("1 card")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_deck_is_built_renamed_and_shared_without_javascript(visit):
    page = visit("/decks/", java_script_enabled=False)
    page.get_by_role("button", name="New Oracion deck").click()
    page.get_by_role("searchbox").fill("veverka")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("q=veverka"))
    page.get_by_role("button", name="Add Red Squirrel").click()
    expect(page.locator(".deck-size")).to_have_text("1 card")
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Name of the deck").fill("Nuts")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Nuts")
    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_role("button", name="Share by link").click()

    friend = visit(page.locator("#deck-link").input_value())
    friend.get_by_role("button", name="Copy to my decks").click()
    expect(friend.locator("[data-row=red-squirrel]")).to_be_visible()


def test_the_gallery_searches_as_you_type_and_enlarges_a_card(visit):
    page = visit("/cards/")
    page.get_by_role("searchbox").press_sequentially("medved grizzly")
    expect(page.locator("#result-count")).to_have_text("1 card")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.locator("#results a").click()
    expect(page.get_by_role("dialog", name="Grizzly Bear ex")).to_be_visible()
    check_page(page)
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#results [data-card]")).to_have_count(1)


def test_cards_are_printed_at_their_real_size_nine_to_a_page(visit):
    page = visit()
    import_deck(page, "19 Red Squirrel")
    page.get_by_role("link", name="Print").click()
    page.emulate_media(media="print")
    box = page.locator("[data-card]").first.bounding_box()
    assert [round(box[side] / PIXELS_A_MILLIMETRE, 1) for side in ("width", "height")] == [63, 88]
    expect(page.get_by_role("link", name="OpenMoji")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 3


def test_a_starter_deck_shows_a_sample_draw(visit):
    page = visit("/decks/", width=360)
    page.locator(".deck-box a").first.click()
    page.get_by_role("link", name="Sample draw").click()
    expect(page.locator("dialog [data-card]")).to_have_count(5)
    check_page(page)
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_h18_a_double_click_makes_one_deck(visit):
    page = visit("/decks/")
    # Both posts reach the site, and the first one's answer is lost, cookies and all.
    page.evaluate("""async () => {
        const button = document.querySelector("[action='/decks/new/'] button");
        await fetch(button.form.action, { method: "POST", body: new FormData(button.form, button) });
    }""")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="New Oracion deck").click()
    expect(page.locator("h1")).to_have_text("New deck")
    page.goto("/decks/")
    expect(page.get_by_role("link", name="New deck")).to_have_count(1)


def test_h19_h23_the_builder_follows_another_tab_and_names_what_has_gone(visit):
    page = visit()
    new_deck(page)
    other = page.context.new_page()
    other.goto(page.url)
    add_card(other, "Red Squirrel", 2)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".deck-size")).to_have_text("2 cards")
    expect(page.locator("[data-tile=red-squirrel]")).to_have_attribute("data-count", "2")

    other.get_by_role("button", name="Delete", exact=True).click()
    other.get_by_role("button", name="Delete the deck").click()
    other.wait_for_url("**/decks/")
    page.get_by_role("searchbox").fill("bear")
    expect(page.get_by_role("alert")).to_contain_text("This deck has been deleted")
    page.context.clear_cookies(name="sessionid")
    page.locator(".pool [name=add]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("You are logged out")


def test_h20_a_typed_search_survives_a_change_of_game_and_of_language(visit):
    page = visit("/cards/")
    page.get_by_role("searchbox").fill("bear")
    page.get_by_role("link", name="Amber Card").click()
    page.wait_for_url("**/cards/?q=bear&game=amber")
    page.get_by_role("searchbox").fill("knight")
    page.get_by_role("button", name="FR: Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("searchbox")).to_have_value("knight")


def test_show_all_cards_stays_among_the_cards_on_a_phone(visit):
    page = visit(width=360)
    import_deck(page, "3 Red Squirrel")
    expect(page.locator(".builder")).to_have_attribute("data-showing", "deck")
    show(page, "pool")
    page.get_by_role("searchbox").fill("zzzz")
    page.get_by_role("link", name="Show all cards").click()
    expect(page.locator("[data-tile]").first).to_be_visible()
    expect(page.locator(".builder")).to_have_attribute("data-showing", "pool")


def test_the_browser_tells_the_site_its_time_zone(visit):
    cookies = visit("/admin/login/", timezone_id="Europe/Prague").context.cookies()
    assert {cookie["name"]: cookie["value"] for cookie in cookies}["time_zone"] == "Europe/Prague"


def test_a_search_that_got_no_answer_says_so(visit):
    page = visit("/cards/")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("bear")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
