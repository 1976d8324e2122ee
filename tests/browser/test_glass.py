"""Composing stained glass, in the studio and as an avatar."""

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import start_against_computer
from tests.browser.test_studio import make_editor, open_studio


def test_h19_an_editor_composes_by_sight_and_back_keeps_the_work(visit, server):
    page = open_studio(visit, make_editor(server))
    page.goto("/admin/cards/card/add/?game=amber")
    line, kit = page.locator("#id_picture"), page.locator("#glass_kit")
    kit.get_by_text("Headgear", exact=True).click()
    for step in ("helmet", "headgear/red"):
        kit.locator(f"[value='{step}']").click()
    expect(line).to_have_value("glass:sword-window tunic man helmet/red")
    expect(page.locator("#preview img[src*='helmet:red']").first).to_be_visible()
    check_page(page, ".studio-glass")

    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/healthz")
    page.go_back()
    page.get_by_label("Remove helmet").click()
    kit.get_by_text("Beast", exact=True).click()
    kit.get_by_text("owl", exact=True).click()
    expect(line).to_have_value("glass:sword-window tunic man owl")


def test_h19_an_avatar_is_previewed_at_once_and_survives_a_reload(visit):
    page = start_against_computer(visit("/healthz", width=360), "amber")
    page.goto("/accounts/avatar/")
    page.get_by_label("Turban").check()
    expect(page.locator("#avatar[src*=turban]")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_label("Turban")).to_be_checked()
    check_page(page)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".account .avatar[src*=turban]")).to_be_visible()
