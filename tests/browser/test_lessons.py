import pytest
from playwright.sync_api import expect

from games.lessons import LESSONS
from games.lessons.script import PUPIL
from tests.browser.checks import one_screen_faults
from tests.browser.playing import press_move


@pytest.mark.parametrize(("kind", "width"), [("oracion", 360), ("amber", 1280)])
def test_a_guided_game_is_won_by_doing_what_it_asks(visit, kind, width):
    page = visit("/", width)
    page.locator(f'[formaction="/learn/{kind}/"]').click()
    for step in LESSONS[kind].steps:
        if step.seat == PUPIL:
            expect(page.locator(".coach")).to_contain_text(str(step.advice).partition("<")[0])
            expect(page.locator(".coach")).to_be_in_viewport()
            expect(page.locator("#table .asked")).to_have_attribute("value", step.move)
            assert one_screen_faults(page) == []
            press_move(page, step.move)
    expect(page.locator("#table")).to_have_attribute("data-result", "a")
    expect(page.locator(".coach")).to_contain_text("That is the whole game.")

    expect(page.locator(".result .button")).to_have_text(["Play a real game"])
    page.locator(".result .button").click()
    expect(page.locator(f".game:not(.guided) .{kind} #table")).to_have_attribute("data-status", "playing")
