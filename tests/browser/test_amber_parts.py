from playwright.sync_api import expect

from tests.browser.playing import game_id, start_between_friends


def test_an_allys_parts_open_by_hover_keyboard_and_tap_and_without_javascript(visit, server):
    page, friend = start_between_friends(visit, "amber", has_touch=True)
    friend.close()
    server.run(f"from tests.games.crowded import crowd; crowd({game_id(page)!r})")
    page.reload()
    ally, parts = page.locator("[data-key=place-a1] > .peek"), page.locator("#zoom .ally-parts")
    for enlarge in (ally.hover, lambda: ally.press("Enter"), ally.tap):
        enlarge()
        expect(parts.locator(".token").first).to_be_visible()
        page.keyboard.press("Escape")
        expect(parts).to_be_hidden()

    plain = visit(page.url, width=360, java_script_enabled=False)
    plain.click("[data-key=place-a1] > .peek")
    expect(plain.locator("[data-key=place-a1] .ally-parts")).to_be_in_viewport(ratio=1)
