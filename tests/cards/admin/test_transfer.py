import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.exchange.files import FILE_KINDS
from cards.models import CardSet, PendingImport
from tests.cards.admin.helpers import notices, soup, url
from tests.cards.samples import FOX, published, stored

CHANGE = b"id;status;dice\r\ntest-fox;published;1d20\r\n"


@pytest.fixture(autouse=True)
def fox(db):
    published(FOX)


def preview(client, data, name="cards.csv"):
    return soup(client.post(url("card_import"), {"file": SimpleUploadedFile(name, data)}))


def confirm(client, page):
    data = {field["name"]: field["value"] for field in page.select("#content input[type=hidden]")}
    return client.post(url("card_import"), data, follow=True)


def test_a_file_is_previewed_and_then_imported_once(editor):
    page = preview(editor, CHANGE)
    assert (page.select_one("del").text, page.select_one("ins").text) == (FOX.dice, "1d20")
    assert stored(FOX).latest.spec == FOX
    assert "Imported 1 change" in notices(confirm(editor, page))
    assert (stored(FOX).published.spec.dice, stored(FOX).published.author.username) == ("1d20", "editor")
    assert not PendingImport.objects.exists()
    assert "imported already" in confirm(editor, page).text


@pytest.mark.parametrize("extension", FILE_KINDS)
def test_a_download_imports_as_no_change(editor, extension):
    download = editor.get(url("card_export", extension))
    assert download["Content-Disposition"] == f'attachment; filename="cards.{extension}"'
    assert "nothing to import" in preview(editor, download.content, f"cards.{extension}").text


def test_faults_are_listed_and_there_is_nothing_to_confirm(editor):
    page = preview(editor, CHANGE.replace(b"1d20", b"1d7"))
    assert "Row 2, column dice: There is no d7" in page.select_one("[role=alert]").text
    assert not page.select("[name=pending]")


def test_a_preview_that_no_longer_holds_is_shown_again(editor):
    page = preview(editor, CHANGE)
    published(FOX, dice="2d6")
    again = confirm(editor, page)
    assert "changed since the preview" in notices(again)
    assert stored(FOX).newest.dice == "2d6"
    confirm(editor, soup(again))
    assert stored(FOX).newest.dice == "1d20"


def test_an_older_preview_does_not_import_a_newer_file(editor):
    page = preview(editor, CHANGE)
    preview(editor, CHANGE.replace(b"1d20", b"2d20"))
    assert "replaced it" in confirm(editor, page).text
    assert stored(FOX).latest.spec == FOX


def test_sets_need_their_own_permission(editor):
    group = Group.objects.get()
    group.permissions.remove(*group.permissions.filter(content_type__model="cardset"))
    assert "may not edit sets" in preview(editor, b"id,set_name_en\ntest-fox,Glade\n").text
    assert CardSet.objects.get(slug=FOX.set).name_en == "Woods"
