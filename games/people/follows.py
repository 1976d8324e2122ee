"""Finding people, following them, and seeing who is online."""

from collections.abc import Collection
from typing import Any

from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext

from games.models import Block
from games.people.models import ONLINE_LEASE, Follow, Presence
from oracion_site.web.transactions import write_transaction

MOST_FOLLOWED = 200
MOST_FOUND = 20


def search(text: str) -> list[Any]:
    """Return the accounts whose names contain the text, the shortest and so the closest first."""
    users: Any = get_user_model().objects
    found = users.named_like(text).filter(is_active=True)
    return list(found.order_by(Length("name_key"), "name_key")[:MOST_FOUND])


@write_transaction()
def follow(user_id: int, other_id: int) -> None:
    if user_id == other_id:
        raise ValidationError(gettext("You cannot follow yourself."))
    if Follow.objects.filter(user=user_id).exclude(followed=other_id).count() >= MOST_FOLLOWED:
        text = gettext("You can follow at most %(most)d players. Unfollow somebody first.")
        raise ValidationError(text % {"most": MOST_FOLLOWED})
    Follow.objects.get_or_create(user_id=user_id, followed_id=other_id)


def unfollow(user_id: int, other_id: int) -> None:
    Follow.objects.filter(user=user_id, followed=other_id).delete()


def followed_by(user_id: int) -> list[Any]:
    return list(
        get_user_model().objects.filter(followed_by__user=user_id, is_active=True).order_by("name_key")
    )


def online_for(user_id: int) -> set[int]:
    """Return those whom the user follows and may see online. A block hides each from the other (H16)."""
    present = Presence.objects.filter(user__followed_by__user=user_id, until__gt=timezone.now())
    shown = present.exclude(user__preferences__shows_online=False).values_list("user", flat=True)
    return set(shown) - Block.objects.kept_apart_from([user_id])[user_id]


@write_transaction()
def note_online(user_ids: Collection[int]) -> None:
    accounts = get_user_model().objects.filter(pk__in=user_ids, is_guest=False).order_by("pk")
    until = timezone.now() + ONLINE_LEASE
    Presence.objects.bulk_create(
        [Presence(user_id=pk, until=until) for pk in accounts.values_list("pk", flat=True)],
        update_conflicts=True,
        update_fields=["until"],
        unique_fields=["user"],
    )
