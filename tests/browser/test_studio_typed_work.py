"""H19 and H20 in the studio: what an editor has typed survives, and is what the preview shows."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.test_studio import (
    ability,
    face,
    fill_ability,
    make_creature_that_draws,
    make_editor,
    open_studio,
    publish,
)


@pytest.fixture(scope="module")
def editor(server):
    return make_editor(server)


@pytest.fixture
def page(visit, editor):
    """The editor of a published card."""
    page = open_studio(visit, editor)
    make_creature_that_draws(page, f"Owl {secrets.token_hex(3)}")
    publish(page)
    return page


def test_h19_back_from_the_history_restores_the_whole_form_and_its_preview(page):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.locator("#id_dice").fill("2d20")
    fill_ability(
        page, 2, When="While it is in play", Do="Roll extra dice", Target="Your Creature", Dice="3d6"
    )
    expect(face(page)).to_contain_text("3d6")
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history/")
    page.go_back()
    assert asked == ["beforeunload"]
    for _ in ("as restored", "as published"):
        expect(face(page)).to_contain_text("3d6")
        expect(face(page).locator("use[href$=d20]")).to_have_count(2)
        expect(ability(page, 2).get_by_label("Dice", exact=True)).to_have_value("3d6")
        publish(page)


def test_h19_after_back_each_browser_publishes_what_the_preview_shows(tab, editor):
    tab.goto("/admin/cards/card/add/?game=oracion")
    tab.type("[name=username]", editor[0])
    tab.type("[name=password]", editor[1])
    tab.click("#login-form [type=submit]")
    tab.type("#id_name_en", f"Moth {secrets.token_hex(3)}")
    tab.click("[name=element][value=leaf]")
    tab.type("#id_dice", "1d6")
    tab.click(".studio-submit [name=_save]")
    tab.wait_for(".messagelist", "saved as a draft")
    # The question before leaving has its own test, and would stop the driver here.
    tab.evaluate("addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)")
    mark = secrets.token_hex(2)
    tab.type("#id_flavour_en", mark)
    tab.wait_for("#preview", mark)
    tab.click("a[href$='/history/']")
    tab.wait_for(".studio-version")
    tab.back()
    tab.wait_for("#preview", mark)
    assert mark in tab.evaluate("document.getElementById('id_flavour_en').value")
    tab.click("[name=_publish]")
    tab.wait_for(".messagelist", "is published")
    tab.wait_for("#preview", mark)


def test_h20_a_very_large_picture_is_refused_and_nothing_is_lost(page):
    upload = {"name": "huge.png", "mimeType": "image/png", "buffer": bytes(12 * 2**20)}
    page.get_by_label("Or upload a picture").set_input_files(upload)
    page.get_by_label("Flavour", exact=True).fill("Still here.")
    expect(face(page)).to_contain_text("Still here.")
    expect(page.locator("#id_file_error")).to_contain_text("up to 8 MB")
    page.get_by_role("button", name="Save draft").click()
    expect(page.locator(".messagelist")).to_contain_text("saved as a draft")


def test_h20_typed_work_outlasts_logging_out_and_in_again_in_another_tab(page, editor):
    other = page.context.new_page()
    other.goto("/admin/")
    page.get_by_label("Flavour", exact=True).fill("Still here.")
    other.get_by_role("button", name="Log out").click()
    other.wait_for_url(lambda address: not address.endswith("/admin/"))
    page.get_by_role("button", name="Save draft").click()
    expect(page.locator("#editor_status")).to_contain_text("logged out")
    other.goto("/admin/")
    other.locator("[name=username]").fill(editor[0])
    other.locator("[name=password]").fill(editor[1])
    other.locator("[name=password]").press("Enter")
    other.wait_for_url("**/admin/")
    page.get_by_role("button", name="Save draft").dblclick()
    expect(page.locator(".messagelist")).to_contain_text("saved as a draft")
    expect(face(page)).to_contain_text("Still here.")


def test_h24_a_warning_is_withdrawn_when_the_card_is_changed(page):
    name = page.get_by_label("Name", exact=True)
    free = name.input_value()
    name.fill("Wild Boar")
    page.get_by_role("button", name="Save and publish").click()
    expect(page.get_by_role("alert")).to_contain_text("would share the name")
    name.fill(f"{free} II")
    expect(page.get_by_role("alert")).to_have_count(0)
    publish(page)


def test_h20_a_starter_deck_is_not_left_unasked(visit, editor):
    page, asked = open_studio(visit, editor), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.goto("/admin/cards/deck/")
    page.locator("#result_list tbody a").first.click()
    page.get_by_label("Cards:").fill("15 Wild Boar")
    with page.expect_event("dialog"):
        page.get_by_role("link", name="History").click(no_wait_after=True)
    expect(page.get_by_label("Cards:")).to_have_value("15 Wild Boar")
    assert asked == ["beforeunload"]
