import pytest
from django.contrib.auth.models import Group

from cards.catalogue.editors import EDITORS_GROUP, load_editors_group
from tests.cards.samples import make_sets


@pytest.fixture
def editor(client, django_user_model):
    """A client that is logged in as a member of the editors' group."""
    load_editors_group()
    make_sets()
    user = django_user_model.objects.create_user("editor", is_staff=True)
    user.groups.add(Group.objects.get(name=EDITORS_GROUP))
    client.force_login(user)
    return client
