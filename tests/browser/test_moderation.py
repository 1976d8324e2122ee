"""Chat, blocks, reports and bans, as the people at a table meet them."""

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.playing import start_between_friends
from tests.browser.test_accounts import PASSWORD, sign_up


def test_a_rude_guest_signs_up_and_is_blocked_reported_and_banned(visit, server):
    rude, reader = start_between_friends(visit, "oracion")
    rude.fill("#chat [name=text]", "Something rude")
    rude.dblclick(".chat-say button")
    expect(reader.locator(".chat-author")).to_contain_text(["Guest"])
    other_tab = rude.context.new_page()
    other_tab.goto("/accounts/signup/")
    sign_up(other_tab, "Grumbler")
    expect(reader.locator(".chat-author")).to_have_text(["Grumbler"])

    reader.click(".chat-author")
    reader.get_by_text("Block this person").click()
    expect(reader.locator("#chat-notice")).to_contain_text("can still report")
    blocks = reader.context.new_page()
    blocks.goto("/blocks/")
    blocks.get_by_text("Report…").click()
    expect(blocks.locator("#report")).to_contain_text("Something rude")
    check_page(blocks)
    blocks.get_by_text("Report this line").dblclick()
    expect(blocks.locator(".messages")).to_contain_text("Thank you")

    server.run(f"User.objects.create_superuser('Peacekeeper', password={PASSWORD!r})")
    staff = visit("/admin/games/report/")
    staff.fill("[name=username]", "Peacekeeper")
    staff.fill("[name=password]", PASSWORD)
    staff.press("[name=password]", "Enter")
    staff.locator("tr", has_text="Grumbler").get_by_role("checkbox").check()
    staff.select_option("[name=action]", "ban_authors")
    staff.click("button[name=index]")
    expect(reader.locator("#table")).to_have_attribute("data-status", "over")
    expect(rude.locator("main")).to_contain_text("You are banned")
    check_page(rude)


def test_h18_each_form_of_an_account_survives_a_double_click(visit):
    page, new = visit("/healthz"), "nine quiet otters"
    for form, told, fields in (
        ("signup", "Welcome", {"username": "Hasty", "password1": PASSWORD, "password2": PASSWORD}),
        ("email", "address is changed", {"email": "hasty@example.org", "password": PASSWORD}),
        ("password", "is changed", {"old_password": PASSWORD, "new_password1": new, "new_password2": new}),
        ("delete", "are deleted", {"password": new}),
    ):
        page.goto(f"/accounts/{form}/")
        for name, value in fields.items():
            page.fill(f"main [name={name}]", value)
        # The second click comes when the first has reached the server, which is still hashing the password.
        page.eval_on_selector("main form .button", "b => { b.click(); setTimeout(() => b.click(), 80); }")
        expect(page.locator(".messages p")).to_contain_text([told])
        expect(page.locator(".messages p")).to_have_count(1)
