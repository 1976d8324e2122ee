"""An editor at work. The functions above the tests are steps for other tests to use too."""

import io
import secrets

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.deck_steps import add_card, import_deck, new_deck, play_deck
from tests.browser.playing import MOVES

MAKE_EDITOR = """
from django.contrib.auth import get_user_model
from django.contrib.auth.models import Group
editor = get_user_model().objects.create_user({name!r}, password={password!r}, is_staff=True)
editor.groups.add(Group.objects.get(name="Card editors"))
"""


def make_editor(server):
    name, password = f"editor-{secrets.token_hex(3)}", secrets.token_urlsafe()
    server.run(MAKE_EDITOR.format(name=name, password=password))
    return name, password


def open_studio(visit, editor, **options):
    page = visit("/admin/cards/card/", **options)
    page.locator("[name=username]").fill(editor[0])
    page.locator("[name=password]").fill(editor[1])
    page.locator("[name=password]").press("Enter")
    page.wait_for_url("**/admin/cards/card/")
    return page


def start_card(page, kind, name):
    page.get_by_role("link", name="Add card").last.click()
    page.get_by_role("link", name=kind, exact=True).click()
    page.get_by_label("Name", exact=True).fill(name)


def ability(page, number):
    return page.get_by_role("group", name=f"Ability {number}")


def fill_ability(page, number, **cells):
    """Cells are named and chosen as the editor sees them, in order: When="On death", Amount="2"."""
    for label, answer in cells.items():
        control = ability(page, number).get_by_label(label, exact=True)
        if label in ("Amount", "Dice"):
            control.fill(answer)
        else:
            control.select_option(label=answer)


def make_creature_that_draws(page, name):
    """A leaf Creature that draws two cards when it is revealed."""
    start_card(page, "Creature", name)
    page.get_by_label("OpenMoji subject").fill("owl")
    page.get_by_role("radio", name="Leaf").check()
    page.locator("#id_dice").fill("1d10+1d6")
    fill_ability(page, 1, When="On a reveal", Do="Draw cards", Target="You", Amount="2")


def publish(page):
    page.get_by_role("button", name="Save and publish").click()
    expect(page.locator(".messagelist")).to_contain_text("is published")


def face(page):
    return page.locator("#preview .card:visible")


@pytest.fixture(scope="module")
def editor(server):
    return make_editor(server)


def test_an_editor_publishes_a_card_and_a_player_sees_it_work(visit, editor):
    page = open_studio(visit, editor)
    make_creature_that_draws(page, "Night Scholar")
    expect(face(page)).to_contain_text("draw")
    page.get_by_label("Czech name").fill("Noční učenec")
    page.get_by_role("radio", name="Čeština").check()
    expect(face(page)).to_contain_text("Noční učenec")
    publish(page)

    player = visit()
    new_deck(player)
    add_card(player, "Night Scholar", 15)
    play_deck(player, "Play a friend")
    friend = visit()
    import_deck(friend, "Boars\n15 Wild Boar")  # It has no text, so nothing else makes anyone draw.
    expect(friend.locator("h1")).to_have_text("Boars")
    friend.goto(player.locator("[data-invite]").get_attribute("data-invite"))
    friend.get_by_role("radio", name="Boars").check()
    friend.locator("form[data-takes-seat] .button.primary").click()
    hand = player.get_by_role("group", name="Hand").locator("[data-card=night-scholar]")
    expect(hand).to_have_count(5)
    for seat, card in ((player, "night-scholar"), (friend, "wild-boar")):
        seat.locator(f"{MOVES}[value='deploy {card}']").click()
    expect(hand).to_have_count(5 - 1 + 2)
    expect(friend.locator("#table [data-card=night-scholar]").first).to_contain_text("draw 2 cards")


def test_what_was_typed_before_the_script_arrived_is_previewed(visit, editor):
    page, held = open_studio(visit, editor), []
    page.route("**/editor.js", lambda route: held.append(route))
    page.goto("/admin/cards/card/add/?game=oracion", wait_until="commit")
    page.get_by_label("Name", exact=True).fill("Early Bird")
    held[0].continue_()
    expect(face(page)).to_contain_text("Early Bird")


def test_the_form_follows_the_kind_and_the_effect(visit, editor):
    page = open_studio(visit, editor)
    make_creature_that_draws(page, "Fickle Thing")
    page.locator("#id_dice").fill("1d7")
    expect(page.locator("#id_dice_error")).to_contain_text("no d7")
    expect(page.locator("#id_dice")).to_be_focused()
    page.get_by_role("radio", name="Tool").check()
    expect(page.locator("#id_dice")).to_be_hidden()
    expect(ability(page, 1)).to_contain_text("A Tool comes after its Creature is revealed")
    page.get_by_role("radio", name="Creature").check()
    expect(page.locator("#id_dice_error")).to_contain_text("no d7")
    expect(page.get_by_role("radio", name="Leaf")).to_be_checked()
    page.get_by_role("radio", name="Tool").check()
    fill_ability(page, 2, When="While it is in play", Do="Roll extra dice", Dice="1d6")
    expect(ability(page, 2).get_by_label("Amount")).to_be_hidden()
    page.get_by_role("button", name="Remove ability 1").click()
    publish(page)
    expect(ability(page, 1).get_by_label("Dice", exact=True)).to_have_value("1d6")


def test_an_uploaded_picture_is_previewed_and_kept(visit, editor):
    page, file = open_studio(visit, editor), io.BytesIO()
    Image.new("RGB", (90, 60), "teal").save(file, "PNG")
    make_creature_that_draws(page, "Painted Owl")
    upload = {"name": "owl.png", "mimeType": "image/png", "buffer": file.getvalue()}
    page.get_by_label("Or upload a picture").set_input_files(upload)
    expect(face(page).locator("img[src$='.webp']")).to_be_visible()
    publish(page)
    expect(face(page).locator("img[src$='.webp']")).to_be_visible()
    page.get_by_label("Remove the uploaded picture").click()
    expect(face(page).locator("img[src$='.svg']")).to_be_visible()


def test_a_card_can_be_made_without_javascript(visit, editor):
    page = open_studio(visit, editor, java_script_enabled=False)
    start_card(page, "Event", "Plain Spark")
    page.get_by_role("radio", name="Staff").check()
    page.get_by_label("Cost").fill("1")
    fill_ability(page, 1, When="When it is played", Do="Deal damage", Target="The opponent", Amount="2")
    page.get_by_role("button", name="Update the form and preview").click()
    expect(face(page)).to_contain_text("Plain Spark")
    publish(page)


@pytest.mark.parametrize("width", [1280, 360])
def test_the_studios_own_pages_are_accessible_and_fit(visit, editor, width):
    page = open_studio(visit, editor, width=width)
    make_creature_that_draws(page, f"Checked Owl {width}")
    publish(page)
    page.locator("#id_dice").fill("1d7")
    page.get_by_role("button", name="Save draft").click()
    expect(page.get_by_role("alert")).to_contain_text("no d7")
    check_page(page, "#content")
    page.locator("#id_dice").fill("1d20")
    publish(page)
    page.get_by_role("link", name="History").click()
    check_page(page, "#content")
    page.goto("/admin/cards/card/import/")
    change = f"id,dice\nchecked-owl-{width},2d6".encode()
    page.get_by_label("Card file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": change}
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("ins")).to_have_text("2d6")
    check_page(page, "#content")
