import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.test_studio import make_editor, open_studio

SLOW_MS = 600_000  # The games give way to everything else on the machine.
DRAFT = """
from tests.games.lab.helpers import creature
print(creature("Colossus", "4d20").pk)
"""


def check_looks(page):
    for width, theme in ((360, "dark"), (1280, "light")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        page.wait_for_function("() => !document.getAnimations().some(one => one instanceof CSSTransition)")
        check_page(page, "#content")


def test_an_editor_starts_a_report_follows_it_and_cancels_it(visit, server):
    page = open_studio(visit, make_editor(server))
    page.goto(f"/admin/cards/card/{server.run(DRAFT)}/change/")
    page.get_by_role("link", name="Balance report").click()
    in_deck = page.locator("optgroup[label='In the deck']")
    before = in_deck.text_content()
    deck = page.get_by_label("In the deck", exact=True).first
    deck.select_option(deck.locator("option:not([selected])").first.get_attribute("value"))
    expect(in_deck).not_to_have_text(before)
    check_looks(page)

    page.get_by_label("Games for each match-up").select_option("10000")
    page.get_by_role("button", name="Start the report").click()
    expect(page.get_by_role("progressbar")).to_have_accessible_name(
        re.compile(r"Playing: [1-9]"), timeout=SLOW_MS
    )
    expect(page.get_by_role("heading", name="no verdict yet")).to_be_visible()

    # From another tab, so that this one has to notice by itself.
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Cancel the report").click()
    expect(other.get_by_text("Cancelled after")).to_be_visible()
    other.close()
    expect(page.get_by_text("Cancelled after")).to_be_visible()
    expect(page.get_by_role("row", name="All decks")).to_contain_text("±")
    check_looks(page)
