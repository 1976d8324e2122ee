import pytest
from django.contrib.auth.models import Group

from cards.exchange.files import FILE_KINDS
from cards.models import CardSet, PendingImport
from tests.cards.admin.helpers import confirm, hidden_fields, notices, preview, soup, url
from tests.cards.exchange.helpers import table_of
from tests.cards.samples import FOX, GUARD, published, stored

CHANGE = b"id;status;dice\r\ntest-fox;published;1d20\r\n"


@pytest.fixture(autouse=True)
def fox(db):
    published(FOX)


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


def test_h18_an_import_that_is_sent_twice_reports_success_twice(editor):
    data = hidden_fields(preview(editor, CHANGE)) | {"idempotency_key": "import"}
    for _ in range(2):
        assert "Imported 1 change" in notices(editor.post(url("card_import"), data, follow=True))
    assert stored(FOX).latest.number == 2


def test_the_preview_shows_a_new_cards_face(editor):
    page = preview(editor, b"id,kind,name,element,dice\noak,creature,Old Oak,leaf,2d20")
    assert (page.select_one(".card-name").text, len(page.select(".card-dice svg"))) == ("Old Oak", 2)


def test_the_preview_names_an_encoding_that_was_guessed(editor):
    text = "id;flavour_cs\ntest-fox;Příliš žluťoučký kůň úpěl ďábelské ódy"
    assert "read as Windows-1250" in preview(editor, text.encode("cp1250")).text
    assert "read as" not in preview(editor, text.encode()).text


@pytest.mark.parametrize("query", [{"game__exact": "amber"}, {"q": "guard", "p": "1"}])
def test_export_follows_the_lists_filter(editor, query):
    published(GUARD)
    link = soup(editor.get(url("card_changelist"), query)).select_one("[aria-label='Export CSV']")
    assert [row[0] for row in table_of(editor.get(link["href"]).content)] == ["id", GUARD.id]


def test_sets_need_their_own_permission(editor):
    group = Group.objects.get()
    group.permissions.remove(*group.permissions.filter(content_type__model="cardset"))
    assert "may not edit sets" in preview(editor, b"id,set_name_en\ntest-fox,Glade\n").text
    assert CardSet.objects.get(slug=FOX.set).name_en == "Woods"
