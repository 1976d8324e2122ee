import pytest
from playwright.sync_api import expect

from games.lessons import LESSONS
from games.lessons.script import PUPIL


@pytest.mark.parametrize(("kind", "width"), [("oracion", 360), ("amber", 1280)])
def test_a_guided_game_is_won_by_doing_what_it_asks(visit, kind, width):
    page = visit("/", width)
    page.locator(f'[formaction="/learn/{kind}/"]').click()
    for step in LESSONS[kind].steps:
        if step.seat == PUPIL:
            expect(page.locator(".coach")).to_contain_text(str(step.advice).partition("<")[0])
            expect(page.locator(".coach")).to_be_in_viewport()
            page.locator(".asked").click()
    expect(page.locator("#table")).to_have_attribute("data-result", "a")
    expect(page.locator(".coach")).to_contain_text("That is the whole game.")
