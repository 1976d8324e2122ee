import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import reverse

from cards.models import Format
from tests.cards.admin.helpers import soup, url

ODD = ["abc", "9" * 30, "-" + "9" * 30, "", "a\0"]


@pytest.mark.parametrize("language", ["cs", "fr"])
def test_the_admin_site_stays_in_english(editor, language):
    editor.cookies["django_language"] = language
    page = soup(editor.get(url("card_changelist")))
    assert (page.html["lang"], page.select_one(".object-tools .addlink").text.strip()) == ("en", "Add card")
    assert soup(editor.get("/")).html["lang"] == language
    editor.logout()
    editor.cookies["django_language"] = language
    assert soup(editor.get(reverse("admin:login"))).html["lang"] == "en"


@pytest.mark.parametrize("odd", ODD)
def test_no_action_fails_on_a_malformed_key(admin_client, rf, admin_user, odd):
    request = rf.get("/")
    request.user = admin_user
    answers = set()
    for model in filter(admin.site.is_registered, apps.get_models()):
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for action in admin.site.get_model_admin(model).get_actions(request):
            answers.add(admin_client.post(address, {"action": action, "_selected_action": odd}).status_code)
    assert max(answers) == 400


@pytest.mark.parametrize("odd", ODD)
def test_no_many_to_many_field_fails_on_a_malformed_key(admin_client, admin_user, odd):
    rules = Format.objects.create(game="amber", slug="open", fewest_cards=20, most_cards=60)
    users = admin_user._meta
    for address, field in (
        (url("format_change", rules.pk), "banned"),
        (reverse("admin:auth_group_add"), "permissions"),
        (reverse(f"admin:{users.app_label}_{users.model_name}_change", args=[admin_user.pk]), "groups"),
    ):
        assert admin_client.post(address, {field: odd}).status_code == 400
