import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from cards.admin.offers import NARROWED
from cards.models import Card, CardVersion
from cards.spec.card import Words
from tests.cards.admin.helpers import as_shown, errors, form_data, shown, soup, url
from tests.cards.samples import FOX, GUARD, drafted, published, stored

ADD = "/admin/cards/card/add/"


def picture():
    file = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(file, "PNG")
    return SimpleUploadedFile("red.png", file.getvalue())


def test_a_saved_card_is_a_draft_by_its_author(editor):
    editor.post(ADD, form_data(FOX))
    card = stored(FOX)
    assert (card.status, card.latest.spec, card.latest.author.username) == ("draft", FOX, "editor")


def test_the_id_is_made_from_the_name(editor):
    editor.post(ADD, form_data(GUARD, id="", name_en="Cœur d’Ôhr", _publish=""))
    assert Card.objects.playable().get().slug == "coeur-d-ohr"


def test_a_new_card_never_takes_the_place_of_another(editor):
    published(FOX)
    assert "Another card" in errors(soup(editor.post(ADD, form_data(GUARD, id=FOX.id))))["id"]


@pytest.mark.parametrize(
    ("game", "kind", "fields"),
    [
        ("oracion", "creature", {"element", "dice", "traits"}),
        ("oracion", "tool", {"fits"}),
        ("amber", "ally", {"element", "traits", "cost", "level", "strength", "life"}),
        ("amber", "evolution", {"element", "cost", "attach"}),
    ],
)
def test_only_the_fields_of_the_kind_are_shown(editor, game, kind, fields):
    page = soup(editor.get(ADD, {"game": game, "kind": kind}))
    assert {name for name in shown(page) & set(NARROWED) if not name.startswith("ability")} == fields
    assert errors(page) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"dice": "1d7"}, "dice", "no d7"),
        ({"kind": "tool", "traits": ["ex"]}, "traits", "No tool has traits"),
        ({"ability_2_when": "play"}, "ability_2_when", "only to watch others"),
        ({"ability_1_amount": "many"}, "ability_1_amount", "whole number"),
        ({"ability_4_do": "draw"}, "ability_4_when", "needs this"),
        ({"name_en": " "}, "name_en", "English name"),
        ({"picture": "foxx"}, "picture", "Did you mean “fox”"),
        ({"set": GUARD.set}, "set", "valid choice"),
        ({"upload": "../oracion.sqlite3"}, "file", "no such picture"),
        ({"file": SimpleUploadedFile("x.png", b"<svg/>")}, "file", "not a PNG"),
    ],
)
def test_nonsense_is_refused_beside_its_field(editor, changes, field, message):
    page = soup(editor.post(ADD, form_data(FOX, **changes)))
    assert message in errors(page)[field]
    assert field in shown(page)
    assert as_shown(page)["flavour_cs"] == [FOX.flavour.cs]
    assert not Card.objects.exists()


@pytest.mark.slow
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(st.sampled_from([*form_data(FOX), "cost", "upload", "_remove"]), st.text(), max_size=4)
)
def test_any_input_gets_a_page_and_a_preview(editor, changes):
    assert editor.post(f"{ADD}?game=oracion", form_data(FOX, _live="") | changes).status_code == 200


def test_the_preview_has_each_language_and_saves_nothing(editor):
    page = soup(editor.post(ADD, form_data(FOX, _live="", ability_2_amount="")))
    assert [face.text for face in page.select(".card-name")] == [FOX.name.en, FOX.name.cs, FOX.name.fr]
    assert "draw" in page.select_one(".studio-rules").text
    assert "Ability 2: Amount" in page.select_one(".studio-missing").text
    assert errors(page) == {}
    assert not Card.objects.exists()


def test_updating_the_form_drops_what_no_longer_fits(editor):
    changes = {"kind": "tool", "ability_2_do": "win-ties", "ability_2_target": "", "_refresh": ""}
    data = as_shown(soup(editor.post(ADD, form_data(FOX, **changes))))
    assert (data["dice"], data["ability_2_amount"], data["ability_2_target"]) == (
        [""],
        [""],
        ["own-creature"],
    )
    assert editor.post(ADD, data).status_code == 302


def test_an_ability_can_be_removed_from_above_another(editor):
    editor.post(ADD, as_shown(soup(editor.post(ADD, form_data(FOX, _remove="1")))))
    assert stored(FOX).latest.spec.abilities == FOX.abilities[1:]


def test_an_upload_survives_another_fields_error_and_can_be_removed(editor):
    data = as_shown(soup(editor.post(ADD, form_data(FOX, dice="1d7", file=picture()))))
    editor.post(ADD, data | {"dice": "1d6"})
    card = stored(FOX)
    assert card.latest.spec.upload.endswith(".webp")
    editor.post(url("card_change", card.pk), form_data(card.latest.spec, based_on=1, drop_upload="on"))
    assert stored(FOX).latest.spec.upload == ""


def test_choosing_another_subject_replaces_an_upload(editor):
    data = as_shown(soup(editor.post(ADD, form_data(FOX, _refresh="", file=picture()))))
    assert as_shown(soup(editor.post(ADD, data | {"_refresh": ""})))["upload"] == data["upload"] != [""]
    editor.post(ADD, data | {"picture": "owl"})
    assert (stored(FOX).newest.picture, stored(FOX).newest.upload) == ("owl", "")


def test_h18_a_new_card_that_is_sent_twice_is_saved_once(editor):
    data = form_data(FOX, idempotency_key="new-card")
    assert {editor.post(ADD, data).url for _ in range(2)} == {url("card_change", Card.objects.get().pk)}


def test_h19_the_preview_says_when_a_colleague_has_saved(editor):
    page = url("card_change", published(FOX).pk)
    drafted(FOX, dice="1d20")
    assert "Version 2 was saved" in editor.post(page, form_data(FOX, based_on=1, _live="")).text


@pytest.mark.slow
def test_saving_an_untouched_card_makes_no_version(editor, shipped):
    cards = [published(FOX), *Card.objects.filter(as_shipped=True)[::25]]
    before = CardVersion.objects.count()
    for card in cards:
        page = url("card_change", card.pk)
        assert editor.post(page, as_shown(soup(editor.get(page)))).status_code == 302
    assert CardVersion.objects.count() == before


def test_editing_makes_a_draft_and_never_changes_id_or_game(editor):
    card = published(FOX)
    Card.objects.update(as_shipped=True)
    editor.post(url("card_change", card.pk), form_data(FOX, based_on=1, dice="1d6", id="other", game="amber"))
    card = Card.objects.get()
    assert (card.slug, card.game, card.as_shipped) == (FOX.id, FOX.game, False)
    assert (card.published.spec, card.latest.spec.dice) == (FOX, "1d6")


def test_a_colleagues_change_is_not_overwritten_unawares(editor):
    page = url("card_change", published(FOX).pk)
    drafted(FOX, dice="1d20")
    refused = soup(editor.post(page, form_data(FOX, based_on=1, dice="1d6")))
    assert "Version 2 was saved" in refused.select_one("[role=alert]").text
    assert stored(FOX).newest.dice == "1d20"
    editor.post(page, as_shown(refused))
    assert stored(FOX).newest.dice == "1d6"


def test_a_duplicate_is_a_new_draft_with_the_same_rules(editor):
    page = f"{ADD}?copy={published(FOX).pk}"
    editor.post(page, as_shown(soup(editor.get(page))))
    copy = Card.objects.get(slug="test-fox-copy")
    assert (copy.status, copy.latest.spec.abilities) == ("draft", FOX.abilities)


def test_history_shows_differences_and_reverts(editor):
    card = published(FOX)
    published(FOX, dice="1d6", name=Words("<i>Vixen</i>"))
    page = soup(editor.get(url("card_history", card.pk)))
    rows = [
        [cell.text for cell in row.select("th, td")] for row in page.select(".studio-differences tbody tr")
    ]
    assert ["dice", FOX.dice, "1d6"] in rows
    assert ["name_en", "Test Fox", "<i>Vixen</i>"] in rows
    editor.post(page.select_one("form[action*=revert]")["action"])
    card = stored(FOX)
    assert (card.latest.number, card.latest.spec, card.published.number) == (3, FOX, 2)


def test_try_it_takes_a_draft_to_a_table(editor, shipped):
    page = soup(editor.get(url("card_change", drafted(FOX).pk)))
    form = page.find("button", string="Try it").find_parent("form")
    assert soup(editor.post(form["action"], follow=True)).select_one("#table")
    assert stored(FOX).status == "draft"
