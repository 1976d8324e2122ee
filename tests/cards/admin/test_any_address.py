"""NUL bytes and huge numbers, which PostgreSQL and SQLite each refuse in their own way, give no 500."""

import pytest

from tests.cards.admin.helpers import form_data, url
from tests.cards.samples import FOX, published

pytestmark = pytest.mark.parametrize("odd", ["a\0", "9" * 30], ids=["NUL", "huge"])
MODELS = ("card", "cardset", "deck", "format")
PARAMETERS = ("q", "p", "o", "kind", "element", "do", "game__exact", "status__exact", "card_set__id__exact")


def test_in_an_address(editor, odd):
    card = published(FOX)
    pages = [url(f"{model}_{page}", odd) for model in MODELS for page in ("change", "history", "delete")]
    for page in pages:
        assert editor.get(page).status_code < 500
    for model in MODELS:
        for name in PARAMETERS:
            assert editor.get(url(f"{model}_changelist"), {name: odd}).status_code < 500
    for name in ("copy", "game", "kind"):
        assert editor.get(url("card_add"), {"game": FOX.game, name: odd}).status_code < 500
    assert editor.post(url("card_revert", card.pk, 10**30)).status_code == 404


@pytest.mark.slow
def test_in_a_form(editor, odd):
    published(FOX)
    action = {"action": "publish_selected", "_selected_action": odd}
    assert editor.post(url("card_changelist"), action).status_code < 500
    assert editor.post(url("card_import"), {"pending": odd}, follow=True).status_code == 200
    for field in ("id", "name_en", "set", "picture", "upload", "dice", "ability_1_amount"):
        assert editor.post(url("card_add"), form_data(FOX, id="other") | {field: odd}).status_code < 500
    for model in MODELS[1:]:
        fields = dict.fromkeys(("name_en", "slug", "deck_list", "fewest_cards", "most_copies"), odd)
        assert editor.post(url(f"{model}_add"), fields | {"game": FOX.game}).status_code < 500
