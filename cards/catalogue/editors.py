"""The ready group for staff who make cards."""

from django.contrib.auth.models import Group, Permission
from django.db.models import Q

EDITORS_GROUP = "Card editors"

_EVERYTHING = ("view", "add", "change", "delete")
_PERMISSIONS = {
    ("cards", "card"): ("view", "add", "change"),  # A card is retired, never deleted.
    ("cards", "cardset"): _EVERYTHING,
    ("cards", "format"): _EVERYTHING,
    ("cards", "deck"): _EVERYTHING,  # The admin site has starter decks only.
    ("games", "balancereport"): ("view", "add", "delete"),
    ("journeys", "opponent"): _EVERYTHING,
    ("journeys", "startingdeck"): _EVERYTHING,
}


def load_editors_group() -> None:
    """Give the group exactly the studio's permissions, so that an upgrade brings any new ones."""
    wanted = Q()
    for (app, model), actions in _PERMISSIONS.items():
        wanted |= Q(content_type__app_label=app, codename__in=[f"{action}_{model}" for action in actions])
    group, _ = Group.objects.get_or_create(name=EDITORS_GROUP)
    group.permissions.set(Permission.objects.filter(wanted))
