import pytest
from django.contrib.auth.models import Permission

from cards.models import Card, CardVersion, Deck
from tests.cards.admin.helpers import form_data, hidden_fields, soup, url
from tests.cards.samples import FOX, GUARD, drafted, stored


@pytest.fixture
def card(db):
    drafted(FOX)
    return drafted(FOX, dice="1d6")


@pytest.fixture
def staff(client, django_user_model):
    def staff(*codenames, is_staff=True):
        user = django_user_model.objects.create_user("someone", is_staff=is_staff)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(user)
        return client

    return staff


def readings(card):
    return [
        url("card_changelist"),
        url("card_change", card.pk),
        url("card_history", card.pk),
        url("card_export", "csv"),
    ]


def writings(card):
    return [
        url("card_add"),
        url("card_change", card.pk),
        url("card_retire", card.pk),
        url("card_revert", card.pk, 1),
        url("card_import"),
    ]


def test_a_player_is_sent_to_log_in(staff, card):
    client = staff("view_card", "add_card", "change_card", is_staff=False)
    for page in readings(card) + writings(card):
        assert "/login/" in client.post(page).url


def test_staff_without_permissions_get_nothing(staff, card):
    client = staff()
    assert {client.get(page).status_code for page in readings(card)} == {403}
    assert {client.post(page).status_code for page in writings(card)} == {403}


def test_staff_who_may_look_change_nothing(staff, card):
    client = staff("view_card")
    assert {client.get(page).status_code for page in readings(card)} == {200}
    assert not soup(client.get(url("card_change", card.pk))).select("[name=_save], [name=_publish]")
    assert {client.post(page, form_data(FOX)).status_code for page in writings(card)} == {403}
    client.post(url("card_changelist"), {"action": "publish_selected", "_selected_action": card.pk})
    assert (CardVersion.objects.count(), stored(FOX).status) == (2, "draft")


def test_staff_who_may_only_add_neither_publish_nor_copy(staff, card):
    client = staff("add_card")
    assert client.post(url("card_add"), form_data(GUARD, _publish="")).status_code == 403
    assert client.get(url("card_add"), {"copy": card.pk}).status_code == 403
    assert Card.objects.count() == 1


def test_a_get_changes_nothing(editor, card):
    question = soup(editor.get(url("card_retire", card.pk)))
    editor.get(url("card_retire", card.pk), hidden_fields(question))
    assert stored(FOX).status == "draft"
    assert editor.get(url("card_revert", card.pk, 1)).status_code == 405


def test_an_editor_reaches_the_studio_and_nothing_else(editor, card):
    links = {link["href"] for link in soup(editor.get("/admin/")).select("#content-main th a")}
    studio = {url(f"{model}_changelist") for model in ("card", "cardset", "deck", "format")}
    others = {
        f"/admin/{path}/" for path in ("games/balancereport", "journeys/opponent", "journeys/startingdeck")
    }
    assert links == studio | others
    assert editor.get("/admin/auth/group/").status_code == 403
    assert editor.post(url("card_delete", card.pk), {"post": "yes"}).status_code == 403


def test_players_decks_are_out_of_reach(editor, django_user_model):
    owner = django_user_model.objects.create_user("player")
    deck = Deck.objects.create(game="amber", name_en="Secret plan", owner=owner, shared=True)
    for page in (
        url("deck_changelist"),
        *(url(f"deck_{page}", deck.pk) for page in ("change", "history", "delete")),
    ):
        assert "Secret plan" not in editor.get(page, follow=True).text
    editor.post(url("deck_delete", deck.pk), {"post": "yes"})
    assert Deck.objects.filter(pk=deck.pk).exists()


@pytest.mark.parametrize("key", ["0", "fox", "9" * 30])
def test_a_card_that_does_not_exist_is_not_found(editor, key):
    assert editor.get(url("card_change", key)).status_code == 404
