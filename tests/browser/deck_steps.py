"""What a player does in the deck builder, for any browser test that needs a deck."""

from playwright.sync_api import expect


def new_deck(page, game="Oracion"):
    page.goto("/decks/")
    page.get_by_role("button", name=f"New {game} deck").click()
    expect(page.locator(".builder[data-showing]")).to_be_visible()


def show(page, half):
    """Switch to "pool" or "deck" on a phone. A wide screen shows both."""
    tab = page.locator(f"[data-tab][href='#{half}']")
    if tab.is_visible():
        tab.click()


def add_card(page, name, copies=1):
    show(page, "pool")
    with page.expect_response(lambda response: "q=" in response.url):
        page.get_by_role("searchbox").fill(name)
    page.wait_for_url(lambda url: "q=" in url)
    add = page.get_by_role("button", name=f"Add {name}", exact=True)
    tile = page.locator("[data-tile]", has=add)
    before = int(tile.get_attribute("data-count"))
    for _ in range(copies):
        tile.locator(add).click()
    expect(tile).to_have_attribute("data-count", str(before + copies))


def import_deck(page, text, game="Oracion"):
    page.goto("/decks/import/")
    page.get_by_label(game).check()
    page.get_by_label("Deck list").fill(text)
    page.get_by_role("button", name="Import the deck").click()


def play_deck(page, button="Play the computer"):
    show(page, "deck")
    page.get_by_role("button", name=button).click()
    expect(page.locator("#table")).to_be_visible()
