import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import concede, game_id, play_moves

BEAT_THE_COMPUTER = """
from games.engine.protocol import Outcome
from tests.games.journeys.travelling import end
end(Game.objects.get(pk="{}"), Outcome.lost_by([1], 2, "conceded"))"""

SETTLED = """() => Promise.allSettled(document.getAnimations()
    .filter((one) => one.effect.getComputedTiming().endTime < Infinity).map((one) => one.finished))"""


def press(page, *verbs):
    """Check each step's page, and then press its first button of that verb."""
    for verb in verbs:
        page.wait_for_selector("#journey")
        page.evaluate(SETTLED)  # A card that is still fading in has too little contrast.
        check_page(page)
        with page.expect_navigation():
            page.locator(f'#journey button[name=choice][value*=":{verb}"]').first.click()


def sit_down(page):
    with page.expect_navigation():
        page.click('button[value$=":play"]')
    page.wait_for_selector("#table[data-status=playing]")


@pytest.mark.parametrize(("game", "width"), [("oracion", 1280), ("amber", 360)])
def test_a_daily_journey_from_the_first_deck_to_the_copied_result(visit, server, game, width):
    motion = "no-preference" if width > 600 else "reduce"
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit("/journeys/", width=width, reduced_motion=motion, permissions=permissions)
    page.click(f".felt-{game} [name=daily]")
    page.click(".map .boss a")
    expect(page.locator("#sheet .in-play .card").first).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "deck")
    sit_down(page)
    play_moves([page], count=1)
    server.run(BEAT_THE_COMPUTER.format(game_id(page)))
    page.click(".result a.primary")
    press(page, "open")
    press(page, "keep", "keep", "trade", "take", "give")
    for _ in range(3):
        sit_down(page)
        concede(page)
        page.click(".result a.primary")
    expect(page.locator("#journey")).to_have_attribute("data-result", "lost")
    check_page(page)
    page.click("[data-copy]")
    assert " 1/8 🟩❌❌❌ " in page.evaluate("navigator.clipboard.readText()")
