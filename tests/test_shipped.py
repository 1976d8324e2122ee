from django.apps import apps
from django.contrib.auth.models import Group
from django.db import transaction

from cards.catalogue.shipped import load_shipped
from cards.models import Card, CardSet, CardVersion, DeckEntry
from tests.shipped import load_or_copy_shipped


def after(load):
    """What `load` puts in the database, which is then undone."""
    with transaction.atomic():
        load()
        CardSet.objects.create(slug="later", game="amber")  # Its key must be free.
        stored = (
            {model: model.objects.count() for model in apps.get_app_config("cards").get_models()},
            list(Card.objects.values_list("slug", "status", "name_cs", "published__document")),
            set(DeckEntry.objects.values_list("deck__slug", "card__slug", "count")),
            set(Group.objects.values_list("name", "permissions")),
        )
        version_ids = set(CardVersion.objects.values_list("pk", flat=True))
        transaction.set_rollback(True)
    return stored, version_ids


def test_a_copy_is_what_loading_gives_with_versions_of_its_own(db):
    loaded, _ = after(load_shipped)
    _, first_ids = after(load_or_copy_shipped)
    copied, second_ids = after(load_or_copy_shipped)
    assert copied == loaded
    assert second_ids
    assert not first_ids & second_ids
