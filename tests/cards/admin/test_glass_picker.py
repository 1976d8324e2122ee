from io import BytesIO

import pytest
from PIL import Image

from cards import glass
from cards.admin.glass_picker import after_steps
from cards.faces.pictures import store_upload
from tests.cards.admin.helpers import as_shown, errors, form_data, soup, url
from tests.cards.samples import GUARD, published, stored


@pytest.fixture
def address(editor):
    return url("card_change", published(GUARD).pk)


@pytest.mark.parametrize(
    ("before", "steps", "after"),
    [
        ("fox", "owl", "cup-window owl"),
        ("", "helmet", "cup-window tunic man helmet"),
        ("glass:bow-window owl", "cat cat coin-window", "coin-window cat"),
        ("glass:bow-window", "sword axe key thing/red", "bow-window sword key/red"),
        ("glass:bow-window owl/red", "beast/", "bow-window owl"),
        ("glass:bow-window tunic man/ebony", "woman", "bow-window tunic woman/ebony"),
        ("glass:bow-window tunic man helmet sword", "-man", "bow-window sword"),
        ("glass:bow-window owl/red moon", "-owl nonsense hair/red", "bow-window moon"),
        ("glass:bow-window swrod", "owl", "bow-window swrod owl"),
    ],
)
def test_steps_change_the_line(before, steps, after):
    assert after_steps(before, "cup", steps.split()) == f"glass:{after}"


def test_every_part_is_offered_by_its_picture(editor, address):
    buttons = soup(editor.get(address)).select("#glass_kit button:has(img)")
    assert [button["value"] for button in buttons] == [w for slot in glass.SLOTS for w in glass.words(slot)]
    for button in buttons:
        glass.parse(after_steps("", "", [button["value"]]))
    assert editor.get(buttons[-1].img["src"]).status_code == 200


def test_without_scripts_a_part_is_previewed_and_only_saving_stores_it(editor, address):
    page = soup(editor.post(address, form_data(GUARD, based_on=1, _glass="owl")))
    assert ",owl.svg" in page.select_one("#preview img")["src"]
    assert page.select_one("#glass_kit details[open] summary").text == "Beast"
    assert stored(GUARD).newest == GUARD
    editor.post(address, as_shown(page))
    assert stored(GUARD).newest.picture == f"glass:{GUARD.element}-window owl"


def test_h20_a_bad_line_is_named_and_kept(editor, address):
    page = soup(editor.post(address, form_data(GUARD, based_on=1, picture="glass:cup-window helmet")))
    assert "“helmet” needs a face" in errors(page)["picture"]
    assert as_shown(page)["picture"] == ["glass:cup-window helmet"]


@pytest.mark.parametrize(
    ("change", "kept"),
    [({"_glass": "owl"}, False), ({"picture": "glass:cup-window"}, False), ({"picture": "glass:cup"}, True)],
)
def test_only_a_good_line_replaces_an_upload(editor, address, settings, tmp_path, change, kept):
    settings.MEDIA_ROOT, file = tmp_path, BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")
    data = form_data(GUARD, upload=store_upload(file), previous_picture=GUARD.picture, _refresh="")
    assert as_shown(soup(editor.post(address, data | change)))["upload"] == [data["upload"] if kept else ""]
